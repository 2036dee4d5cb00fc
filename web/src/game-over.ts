// After a game: its result, its replay and its review.
import type { Core } from './core';
import { button, el, fill, reveal } from './dom';
import type { Child } from './dom';
import { FigureView } from './figure';
import { announce } from './notices';
import type { Figure, GameResult, View } from './protocol';
import { chips, paragraph, report } from './report';
import { StepSlider } from './step-slider';
import { noteScreenChange } from './taps';
import { words } from './words';

/** Steps through the views of a replay or a review. */
class Stepper {
  readonly element: HTMLElement;
  readonly steps: StepSlider;
  private readonly status = el('ul', { class: 'status' });
  private readonly lines = el('div', { class: 'lines' });
  private closed = false;

  constructor(
    firstNumber: number,
    last: number,
    private readonly board: FigureView,
    private readonly viewAt: (index: number) => Promise<View>,
  ) {
    this.steps = new StepSlider(firstNumber, last, (index) => this.show(index));
    const keys = el('p', { class: 'help for-keys' }, words.enterSteps);
    this.element = el('div', { class: 'stepper' }, this.steps.element, this.lines, this.status, keys);
    this.steps.step(0);
  }

  /** Only as it opens, since scrolling at each step would move the buttons. */
  reveal(): void {
    reveal(this.lines);
    reveal(this.steps.element);
    this.board.reveal();
  }

  close(): void {
    this.closed = true;
  }

  private async show(index: number): Promise<void> {
    const view = await this.viewAt(index);
    if (this.closed) return;
    this.board.show(view.figure);
    void this.board.animate();
    fill(this.lines, ...view.lines.map(paragraph));
    fill(this.status, ...chips(view.status));
    if (index !== this.steps.index) return;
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
    this.stepper.steps.step(by);
    return true;
  }

  /** For when the player switches the board's look. */
  redraw(lastFigure: Figure): void {
    this.lastFigure = lastFigure;
    if (this.stepper) this.stepper.steps.step(0);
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
    this.stepper.steps.slider.focus({ preventScroll: true });
    this.stepper.reveal();
  }
}
