// A failure's own game, run again and shown a step at a time beside what the rules give.
import { failureOf } from '../src/core';
import { button, el, fill, icon } from '../src/dom';
import { FigureView } from '../src/figure';
import { announce } from '../src/notices';
import type { Text } from '../src/protocol';
import { paragraph, report } from '../src/report';
import { StepSlider } from '../src/step-slider';
import { Cell } from './cell';
import { Meter } from './frame';
import type { Explanation, Place, Program, SetUp } from './protocol';
import { labWords } from './words';
import type { LabWorker } from './workers';

/** Where the cases of one result come from. */
export interface CaseSource {
  desk: LabWorker;
  setUp: SetUp;
  student: number;
  /** As it is now. */
  program(): Program;
  /** Only a program that can be edited has it. */
  isEdited?(): boolean;
  lineLink(place: Place): HTMLElement;
}

export class CaseView {
  /** A desk holds the steps of one case. */
  private static open?: CaseView;

  readonly element: HTMLElement;
  private readonly meter = new Meter(() => this.dismiss());
  private readonly controls = el('div', { class: 'case-controls' });
  private readonly body = el('div', { class: 'case-step' });
  private readonly board = new FigureView();
  private steps?: StepSlider;
  private cell?: Cell;
  private wasEdited = false;
  /** The step that gets the check's own message, where no variable or error shows the mistake. */
  private concluding = -1;

  constructor(
    private readonly source: CaseSource,
    private readonly failure: Pick<Explanation, 'check' | 'message'>,
    title: Text,
    private readonly onClose: () => void,
  ) {
    CaseView.open?.close();
    CaseView.open = this;
    const top = el(
      'div',
      { class: 'card-top' },
      el('h2', {}, title),
      source.isEdited && button({}, () => void this.run(), icon('play'), labWords.runAgain),
      button({ class: 'quiet', 'aria-label': labWords.closeCase }, () => this.dismiss(), icon('close')),
    );
    this.element = el(
      'section',
      { class: 'card case-view', tabindex: '-1', 'aria-label': title },
      top,
      this.meter.element,
      this.controls,
      this.body,
    );
  }

  /** It stays on the step that is shown, which is the one that an edit was for. */
  async run(): Promise<void> {
    const { source } = this;
    this.cell?.stop();
    const cell = (this.cell = new Cell(source.desk, (doing) => this.meter.show(doing), labWords.runningCase));
    const shown = this.steps?.index ?? 0;
    this.wasEdited = source.isEdited?.() ?? false;
    this.meter.show(labWords.reading);
    this.controls.hidden = this.body.hidden = true;
    try {
      await cell.openProgram(source.setUp, source.program());
      this.offer(await cell.runCase(source.student, this.failure.check), shown);
    } catch (error) {
      if (cell !== this.cell) return;
      fill(this.body, el('p', { class: 'problem', role: 'alert' }, failureOf(error)?.text));
    } finally {
      cell.stop();
    }
    this.body.hidden = false;
    this.meter.hide();
  }

  close(): void {
    this.cell?.stop();
    this.element.remove();
  }

  private dismiss(): void {
    this.close();
    this.onClose();
  }

  private offer(wrong: boolean[], shown: number): void {
    const steps = (this.steps = new StepSlider(0, wrong.length - 1, (index) => this.show(index)));
    const target = wrong.includes(true) ? wrong.lastIndexOf(true) : wrong.length - 1;
    this.concluding = this.wasEdited || wrong.includes(true) ? -1 : target;
    const skip = button(
      { class: 'quiet' },
      () => steps.step(target - steps.index),
      wrong[target] || !this.wasEdited ? labWords.toMistake : labWords.toEnd,
    );
    steps.slider.addEventListener('keydown', ({ key }) => key === 'Enter' && steps.step(1));
    fill(this.controls, steps.element, skip);
    this.controls.hidden = wrong.length < 2;
    if (document.activeElement === this.element) steps.slider.focus({ preventScroll: true });
    steps.step(shown);
  }

  private async show(index: number): Promise<void> {
    const step = await this.source.desk.call('step', { index });
    const { given, output, variables, rules, figure, verdict, ending, isWrong, place } = step;
    const sentences = (...texts: Text[]) => texts.filter(({ en }) => en !== '').map(paragraph);
    const part = (name: string, heading: Text, ...content: HTMLElement[]) =>
      content.length > 0 && el('div', { class: name }, el('h3', {}, heading), ...content);
    const outcome = sentences(index === this.concluding ? this.failure.message : verdict, ending);
    const standing = isWrong || index === this.concluding ? 'fail' : verdict.en !== '' ? 'pass' : 'skipped';
    if (figure) this.board.show(figure);
    fill(
      this.body,
      el('div', { class: 'given' }, ...sentences(given)),
      outcome.length > 0 &&
        el(
          'div',
          { class: 'explanation', 'data-outcome': standing },
          ...outcome,
          place && this.source.lineLink(place),
        ),
      el(
        'div',
        { class: 'side-by-side' },
        part(
          'shows',
          labWords.programShows,
          output.length > 0 ? report(output) : el('p', { class: 'help' }, labWords.showsNothing),
        ),
        variables.length > 0 && el('div', { class: 'variables' }, report(variables)),
      ),
      el(
        'div',
        { class: 'side-by-side' },
        part('due', labWords.rulesGive, ...sentences(...rules)),
        figure && this.board.element,
      ),
      this.wasEdited && el('p', { class: 'help' }, labWords.caseAfterEdit),
    );
    void this.board.animate();
    if (index === this.steps?.index) announce(given, ...rules, verdict, ending);
  }
}
