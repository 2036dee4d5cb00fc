// The student's program at play: what it prints, its figures, and a line to answer on.
import { failureOf, Stopped } from '../../src/core';
import { button, el, fill, icon, sleep } from '../../src/dom';
import type { Child } from '../../src/dom';
import { FigureView } from '../../src/figure';
import type { Text } from '../../src/protocol';
import { paragraph } from '../../src/report';
import { verbatim, words } from '../../src/words';
import { Cell } from '../cell';
import type { Output, Place, Program, SetUp } from '../protocol';
import { labWords } from '../words';
import { LabWorker } from '../workers';
import { studentWords } from './words';

// An endless loop that throws dice shows its first throws soon, and a long simulation can still be let go on.
const drawLimits = [2000, 20_000, 200_000];
const mostLetters = 100_000;
const longestDelay = 60;

export interface ConsoleHost {
  setUp: SetUp;
  program(): Program;
  lineLink(place: Place): HTMLElement;
  onClose(): void;
}

export class Console {
  readonly element: HTMLElement;
  private readonly figures = el('div', {
    class: 'figures',
    role: 'group',
    tabindex: '0',
    'aria-label': studentWords.figures,
  });
  private readonly screen = el('pre', {
    class: 'screen',
    role: 'log',
    tabindex: '0',
    'aria-label': studentWords.output,
  });
  private readonly input = el('input', {
    'aria-label': studentWords.answer,
    autocomplete: 'off',
    autocapitalize: 'none',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'send',
    maxlength: '1000',
  });
  private readonly state = el('div', { class: 'state', role: 'status' });
  private readonly stopButton = button({}, () => this.stop(), icon('stop'), words.stop);
  private readonly againButton = button({}, () => this.start(), icon('play'), labWords.runAgain);
  private readonly enter = button({ class: 'primary' }, () => this.submit(), studentWords.enter);
  private views = new Map<number, FigureView>();
  private desk?: LabWorker;
  private cell?: Cell;
  private typed: string[] = [];
  private typedAhead: string[] = [];
  private forParameters = 0;
  private letters = 0;
  private onTyped?: () => void;

  /** `foot` goes below the line to answer on. */
  constructor(
    private readonly host: ConsoleHost,
    ...foot: Child[]
  ) {
    const close = button(
      { class: 'quiet', 'aria-label': labWords.close },
      () => host.onClose(),
      icon('close'),
    );
    const form = el('form', {}, this.input, this.enter);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.submit();
    });
    this.element = el(
      'section',
      { class: 'card console', tabindex: '-1', 'aria-label': studentWords.console },
      el(
        'div',
        { class: 'card-top' },
        el('h2', {}, studentWords.console),
        this.stopButton,
        this.againButton,
        close,
      ),
      this.figures,
      this.screen,
      form,
      this.state,
      ...foot,
    );
  }

  /** What was typed to the program's own questions. */
  get answers(): string[] {
    return this.typed.slice(this.forParameters);
  }

  start(): void {
    this.close();
    [this.typed, this.typedAhead, this.letters] = [[], [], 0];
    fill(this.screen);
    this.showFigures([]);
    const desk = (this.desk = new LabWorker('desk'));
    const cell = (this.cell = new Cell(desk, (doing) => this.tell(doing), studentWords.running));
    this.showRunning(true);
    this.tell(studentWords.running);
    this.play(desk, cell).catch((error: unknown) => {
      const failure = cell === this.cell && failureOf(error);
      if (failure) this.end(el('p', { class: 'problem' }, failure.text));
    });
  }

  close(): void {
    this.cell?.stop();
    this.desk?.stop();
    this.cell = this.onTyped = undefined;
  }

  private async play(desk: LabWorker, cell: Cell): Promise<void> {
    const { setUp } = this.host;
    const seed = Math.floor(Date.now() / 1000);
    const play = async (limit: number) => {
      this.forParameters = await cell.run('play', {
        seed,
        answers: this.typed,
        mostDraws: drawLimits[limit] ?? 0,
      });
      return limit;
    };
    await desk.call('set', setUp);
    await cell.openProgram(setUp, this.host.program());
    for (let limit = await play(0); ;) {
      const { text, isCut, figures, then } = await desk.call('output', {});
      this.showFigures(figures);
      this.print(document.createTextNode(isCut ? `\n…\n${text}` : text));
      if (then.kind === 'delay') {
        this.tell(studentWords.running);
        await sleep(1000 * Math.min(then.seconds, longestDelay));
        if (cell !== this.cell) throw new Stopped();
      } else if (then.kind === 'question') {
        const line = await this.nextLine(studentWords.asks);
        this.typed.push(line);
        this.print(el('kbd', {}, verbatim(`${line}\n`)));
        limit = await play(0);
      } else if (!('message' in then)) {
        await this.nextLine(studentWords.pauses);
      } else {
        const link = then.place && this.host.lineLink(then.place);
        const draws = drawLimits[limit] ?? 0;
        if (then.kind === 'end') return this.end(el('p', {}, studentWords.ended));
        if (then.kind === 'error')
          return this.end(el('div', { class: 'problem' }, paragraph(then.message)), link);
        if (limit === drawLimits.length - 1)
          return this.end(el('p', {}, studentWords.tooManyDraws(draws)), link);
        await this.nextLine(studentWords.stillDraws(draws), link);
        limit = await play(limit + 1);
      }
    }
  }

  /** It never comes if the program is stopped. */
  private async nextLine(request: Text, ...more: Child[]): Promise<string> {
    if (this.typedAhead.length === 0) {
      fill(this.state, el('p', { class: 'waits' }, request), ...more);
      // Whoever has gone back to the code is not pulled away from it.
      if (this.element.contains(document.activeElement)) this.input.focus({ preventScroll: true });
      await new Promise<void>((resolve) => (this.onTyped = resolve));
    }
    return this.typedAhead.shift() ?? '';
  }

  private submit(): void {
    if (!this.cell) return;
    this.typedAhead.push(this.input.value);
    this.input.value = '';
    this.onTyped?.();
    this.onTyped = undefined;
  }

  private stop(): void {
    this.end(el('p', {}, studentWords.stopped));
  }

  private end(...outcome: Child[]): void {
    this.close();
    this.showRunning(false);
    fill(this.state, ...outcome);
  }

  private showRunning(isRunning: boolean): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.stopButton.hidden = !isRunning;
    this.input.disabled = !isRunning;
    this.enter.setAttribute('aria-disabled', String(!isRunning));
    this.againButton.hidden = isRunning;
    if (hadFocus) this.element.focus({ preventScroll: true });
  }

  private tell(doing: Text): void {
    if (this.cell) fill(this.state, el('p', {}, doing));
  }

  private print(piece: Node): void {
    this.screen.append(piece);
    this.letters += piece.textContent?.length ?? 0;
    while (this.letters > mostLetters && this.screen.firstChild) {
      this.letters -= this.screen.firstChild.textContent?.length ?? 0;
      this.screen.firstChild.remove();
    }
    this.screen.scrollTop = this.screen.scrollHeight;
  }

  private showFigures(figures: Output['figures']): void {
    const views = new Map(figures.map(({ canvas }) => [canvas, this.views.get(canvas) ?? new FigureView()]));
    for (const [canvas, { element }] of this.views) if (!views.has(canvas)) element.remove();
    this.views = views;
    this.element.classList.toggle('has-figures', views.size > 0);
    for (const { canvas, figure } of figures) {
      const view = views.get(canvas);
      if (!view || figure === undefined) continue;
      if (!view.element.isConnected) this.figures.append(view.element);
      view.element.hidden = !figure;
      if (figure) view.show(figure);
      else this.print(el('i', {}, studentWords.tooLarge, verbatim('\n')));
      this.figures.scrollLeft = view.element.offsetLeft;
    }
  }
}
