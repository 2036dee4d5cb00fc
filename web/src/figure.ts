import { needsCloseUp, panButtons, sideways, spotAt } from './close-up';
import { button, el, icon, reveal, wantsMotion } from './dom';
import { download, fileName, pngOf } from './files';
import { inEachLanguage, read } from './language';
import { notifyOf } from './notices';
import type { Figure, Spot, Text } from './protocol';
import { answerOf, followStrokes } from './strokes';
import type { StrokeListener } from './strokes';
import { joined, verbatim, words } from './words';

/** Safe only for SVG from the core, which escapes all text. */
export function svgElement(svg: Text): HTMLElement {
  const element = new DOMParser().parseFromString(read(svg), 'image/svg+xml').documentElement;
  element.querySelector('title')?.remove(); // or it would hang over the board as a tooltip
  element.setAttribute('aria-hidden', 'true');
  frame(element, viewOf(element));
  return element;
}

function viewOf(svg: Element): number[] {
  return (svg.getAttribute('viewBox') ?? '').split(/[ ,]/).map(Number);
}

/** Shows that part of the drawing. Its shape is for the styles, as a box of another shape would show more. */
function frame(svg: HTMLElement, view: number[]): void {
  svg.setAttribute('viewBox', view.join(' '));
  svg.style.setProperty('--shape', view.slice(2).join(' / '));
}

// In a drawing's units: room for a legend to take one more line than it began with.
const legendLine = 28;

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
  /** The height that pictures of one board share, so that its cells and what is under them stay still. */
  private held?: { board: string; height: number };
  /** The shape of the room that a board had, which a chart that follows it takes over. */
  private room?: string;
  private readonly isBoard: boolean;

  /** `onAnswer` gets the `data-answer` of the part of the picture that is tapped. */
  constructor(onAnswer?: (answer: string) => void) {
    const offer = (format: 'SVG' | 'PNG') =>
      button(
        { class: 'quiet', 'aria-label': words.downloadAs(format) },
        () => void this.save(format).catch(notifyOf),
        icon('download'),
        verbatim(format),
      );
    const formats = el('div', { class: 'formats' }, this.switches, offer('SVG'), offer('PNG'));
    this.takesTaps = this.isBoard = onAnswer !== undefined;
    // A board's switches change its height, so they come before it.
    const parts = this.isBoard ? [formats, this.picture] : [this.picture, formats];
    this.element = el('div', { class: 'figure-view card' }, ...parts);
    if (this.isBoard) this.followTurning();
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

  /** Lets the player move the close-up, with buttons or by a tap on the overview. */
  takePans(onPan: (middle: Spot) => void): void {
    const panBy = ({ row, col }: Spot) => {
      const middle = this.figure?.closeUp?.middle;
      if (middle) onPan({ row: middle.row + row, col: middle.col + col });
    };
    this.picture.after(panButtons(panBy));
    this.picture.addEventListener('click', (tap) => {
      const [closeUp, overview] = [this.figure?.closeUp, this.picture.children[1]];
      if (closeUp && overview instanceof SVGSVGElement && tap.composedPath().includes(overview))
        onPan(spotAt(closeUp, overview, tap));
    });
  }

  reveal(): void {
    reveal(this.element);
  }

  show(figure: Figure): void {
    if (this.isBoard && this.figure?.board && !figure.board) {
      const { width, height } = this.picture.getBoundingClientRect();
      this.room = `${width} / ${height}`;
    }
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

  // An observer goes with its element, unlike a listener on the window.
  private followTurning(): void {
    let wasSideways = sideways.matches;
    new ResizeObserver(() => {
      if (wasSideways === sideways.matches) return;
      wasSideways = sideways.matches;
      requestAnimationFrame(() => this.paint());
    }).observe(this.picture);
  }

  private whole({ svg, board }: Figure): HTMLElement {
    const element = svgElement(svg);
    const [x = 0, y = 0, width = 0, height = 0] = viewOf(element);
    if (!board && this.room) Object.assign(element.style, { aspectRatio: this.room, maxWidth: 'none' });
    if (!this.isBoard || !board) return element;
    if (this.held?.board !== String(board)) this.held = { board: String(board), height: height + legendLine };
    frame(element, sideways.matches ? board : [x, y, width, Math.max(height, this.held.height)]);
    if (!sideways.matches) element.style.setProperty('--shape', `${width} / ${this.held.height}`);
    return element;
  }

  private toggleZoom(): void {
    this.wantsCloseUp = !this.picture.classList.contains('close-up');
    this.paint();
  }

  private paint(): void {
    if (!this.figure) return;
    this.hurry();
    const { closeUp } = this.figure;
    const isClose = !!closeUp && (this.wantsCloseUp ?? needsCloseUp(closeUp));
    this.zoom.hidden = !closeUp;
    this.zoom.setAttribute('aria-pressed', String(isClose));
    this.picture.classList.toggle('close-up', isClose);
    const parts = isClose ? [closeUp.near, closeUp.overview].map(svgElement) : [this.whole(this.figure)];
    this.picture.replaceChildren(...parts);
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
