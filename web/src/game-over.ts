// After a game: its result, its replay and its review.
import type { Core } from './core';
import { button, el, fill, icon, reveal } from './dom';
import type { Child } from './dom';
import { FigureView } from './figure';
import { announce, notifyOf } from './notices';
import type { Figure, GameResult, View } from './protocol';
import { chips, paragraph, report } from './report';
import { noteScreenChange } from './taps';
import { verbatim, words } from './words';

/** Steps through the views of a replay or a review. */
export class Stepper {
  readonly element: HTMLElement;
  readonly slider: HTMLInputElement;
  private readonly status = el('ul', { class: 'status' });
  private readonly lines = el('div', { class: 'lines' });
  private readonly count = el('span', { class: 'count' });
  private readonly back = button({}, () => this.step(-1), icon('ArrowLeft'), el('span', {}, words.previous));
  private readonly next = button(
    { class: 'primary' },
    () => this.step(1),
    el('span', {}, words.next),
    icon('ArrowRight'),
  );
  private loading = false;
  private closed = false;

  constructor(
    private readonly firstNumber: number,
    private readonly last: number,
    private readonly board: FigureView,
    private readonly viewAt: (index: number) => Promise<View>,
  ) {
    this.slider = el('input', {
      type: 'range',
      min: '0',
      max: String(last),
      value: '0',
      'aria-label': words.step,
    });
    this.slider.addEventListener('input', () => this.step(0));
    this.element = el(
      'div',
      { class: 'stepper' },
      el(
        'div',
        { class: 'steps' },
        this.back,
        this.next,
        el('div', { class: 'track' }, this.slider, this.count),
      ),
      this.lines,
      this.status,
      el('p', { class: 'help for-keys' }, words.enterSteps),
    );
    this.step(0);
  }

  step(by: number): void {
    this.slider.valueAsNumber += by;
    if (!this.loading) this.load().catch(notifyOf);
  }

  close(): void {
    this.closed = true;
  }

  // One request at a time: a dragged slider skips what it has already passed.
  private async load(): Promise<void> {
    const index = this.slider.valueAsNumber;
    this.loading = true;
    const view = await this.viewAt(index).finally(() => (this.loading = false));
    if (this.closed) return;
    this.board.show(view.figure);
    void this.board.animate();
    fill(this.lines, ...view.lines.map(paragraph));
    fill(this.status, ...chips(view.status));
    fill(this.count, verbatim(`${index + this.firstNumber} / ${this.last + this.firstNumber}`));
    this.back.setAttribute('aria-disabled', String(index === 0));
    this.next.setAttribute('aria-disabled', String(index === this.last));
    if (index !== this.slider.valueAsNumber) return this.load();
    reveal(this.board.element);
    reveal(this.lines);
    announce(view.figure.title, ...view.lines, view.figure.description);
  }
}

type Part = 'result' | 'replay' | 'review';

export class GameOver {
  readonly element: HTMLElement;
  readonly heading: HTMLElement;
  private readonly body = el('div', { class: 'part' });
  private readonly tabs = new Map<Part, HTMLElement>();
  private stepper?: Stepper;

  constructor(
    private readonly core: Core,
    private readonly board: FigureView,
    private readonly outcome: GameResult,
    private lastFigure: Figure,
    /** Shown between the heading and the tabs. */
    first: Child,
  ) {
    for (const part of ['result', 'replay', 'review'] as const) {
      if (part === 'result' || outcome[part] > 0)
        this.tabs.set(
          part,
          button({}, () => this.open(part), words[part]),
        );
    }
    this.heading = el('h2', { class: 'verdict', tabindex: '-1' }, outcome.result);
    const tabs = el(
      'div',
      { class: 'tabs', role: 'group', 'aria-label': words.afterGame },
      ...this.tabs.values(),
    );
    this.element = el('div', { class: 'game-over' }, this.heading, first, tabs, this.body);
    this.open('result');
  }

  takeKey(key: string): boolean {
    const by = { Enter: 1, ArrowRight: 1, ArrowLeft: -1 }[key];
    if (!this.stepper || by === undefined) return false;
    this.stepper.step(by);
    return true;
  }

  /** For when the player switches the board's look. */
  redraw(lastFigure: Figure): void {
    this.lastFigure = lastFigure;
    if (this.stepper) this.stepper.step(0);
    else this.board.show(lastFigure);
  }

  close(): void {
    this.stepper?.close();
    this.stepper = undefined;
    this.board.show(this.lastFigure);
  }

  open(part: Part): void {
    noteScreenChange();
    this.close();
    for (const [name, tab] of this.tabs) tab.setAttribute('aria-pressed', String(name === part));
    if (part === 'result') {
      fill(this.body, report(this.outcome.report), this.outcome.chart && FigureView.of(this.outcome.chart));
      return;
    }
    const firstNumber = part === 'replay' ? 0 : 1; // a replay counts turns
    this.stepper = new Stepper(firstNumber, this.outcome[part] - 1, this.board, (index) =>
      this.core.call(part, { index }),
    );
    fill(this.body, this.stepper.element);
    this.stepper.slider.focus({ preventScroll: true });
  }
}
