import { button, el, icon, wantsMotion } from './dom';
import { download, fileName, pngOf } from './files';
import { inEachLanguage, read } from './language';
import { notifyOf } from './notices';
import type { CloseUp, Figure, Text } from './protocol';
import { answerOf, followStrokes } from './strokes';
import type { StrokeListener } from './strokes';
import { joined, verbatim, words } from './words';

/** Safe only for SVG from the core, which escapes all text. */
export function svgElement(svg: Text): Element {
  const element = new DOMParser().parseFromString(read(svg), 'image/svg+xml').documentElement;
  element.querySelector('title')?.remove(); // or it would hang over the board as a tooltip
  element.setAttribute('aria-hidden', 'true');
  // The viewBox crops a larger drawing, which would show at the sides of a box with another aspect ratio.
  element.style.setProperty(
    '--shape',
    `${element.getAttribute('width')} / ${element.getAttribute('height')}`,
  );
  return element;
}

/** Whether a whole board's cells would be too small for a finger, or to hold their arrows. */
function needsCloseUp({ side }: CloseUp): boolean {
  const smallestCell = 26;
  return (0.88 * Math.min(innerWidth, innerHeight - 160, 640)) / side < smallestCell;
}

/** Shows one figure after another, and offers the present one as a file. */
export class FigureView {
  readonly element: HTMLElement;
  private readonly picture = el('div', { class: 'picture', role: 'img' });
  private readonly zoom = button({ class: 'quiet' }, () => this.toggleZoom(), icon('zoom'), words.closeUp);
  private readonly switches = el('div', { class: 'switches' }, this.zoom);
  private figure?: Figure;
  private marked = new Set<string | undefined>();
  /** Unset until the player presses the zoom button. */
  private wantsCloseUp?: boolean;

  /** `onAnswer` gets the `data-answer` of the part of the picture that is tapped. */
  constructor(onAnswer?: (answer: string) => void) {
    const offer = (format: 'SVG' | 'PNG') =>
      button(
        { class: 'quiet', 'aria-label': words.downloadAs(format) },
        () => void this.save(format).catch(notifyOf),
        icon('download'),
        verbatim(format),
      );
    this.element = el(
      'div',
      { class: 'figure-view card' },
      this.picture,
      el('div', { class: 'formats' }, this.switches, offer('SVG'), offer('PNG')),
    );
    this.takesTaps = onAnswer !== undefined;
    this.zoom.hidden = true;
    inEachLanguage(this.picture, () => this.paint());
    this.picture.addEventListener('click', ({ target }) => {
      const answer = answerOf(target);
      if (answer !== undefined) onAnswer?.(answer);
    });
  }

  static of(figure: Figure): HTMLElement {
    const view = new FigureView();
    view.show(figure);
    return view.element;
  }

  set takesTaps(takes: boolean) {
    this.picture.classList.toggle('takes-taps', takes);
  }

  addSwitch(element: HTMLElement): void {
    this.switches.prepend(element);
  }

  takeStrokes(listener: StrokeListener): void {
    followStrokes(this.picture, listener);
  }

  show(figure: Figure): void {
    this.figure = figure;
    this.paint();
  }

  /** Highlights exactly the parts with those `data-answer` values. */
  mark(answers: Iterable<string | undefined>): void {
    this.marked = new Set(answers);
    for (const target of this.picture.querySelectorAll<SVGElement>('[data-answer]'))
      target.classList.toggle('marked', this.marked.has(target.dataset.answer));
  }

  /** Moves the sprites along their routes. Resolves when they arrive, or on `hurry`. */
  async animate(): Promise<void> {
    if (!wantsMotion()) return;
    const journeys = [...this.picture.querySelectorAll<SVGElement>('[data-route]')].map((sprite) => {
      const stops = (sprite.dataset.route ?? '').split(' ');
      const frames = stops.map((stop) => ({ transform: `translate(${stop.replace(',', 'px,')}px)` }));
      return sprite.animate(frames, 1000 * Number(sprite.dataset.seconds)).finished;
    });
    await Promise.allSettled(journeys);
  }

  hurry(): void {
    for (const animation of this.picture.getAnimations({ subtree: true })) animation.finish();
  }

  private toggleZoom(): void {
    this.wantsCloseUp = !this.picture.classList.contains('close-up');
    this.paint();
  }

  private paint(): void {
    if (!this.figure) return;
    this.hurry();
    const { svg, closeUp } = this.figure;
    const isClose = !!closeUp && (this.wantsCloseUp ?? needsCloseUp(closeUp));
    this.zoom.hidden = !closeUp;
    this.zoom.setAttribute('aria-pressed', String(isClose));
    this.picture.classList.toggle('close-up', isClose);
    this.picture.replaceChildren(...(isClose ? [closeUp.near, closeUp.overview] : [svg]).map(svgElement));
    if (this.marked.size > 0) this.mark(this.marked);
    this.picture.setAttribute('aria-label', read(joined([this.figure.title, this.figure.description], '. ')));
  }

  private async save(format: 'SVG' | 'PNG'): Promise<void> {
    if (!this.figure) return;
    const svg = read(this.figure.svg);
    const name = `${fileName(read(this.figure.title))}.${format.toLowerCase()}`;
    download(name, format === 'PNG' ? await pngOf(svg) : new Blob([svg], { type: 'image/svg+xml' }));
  }
}
