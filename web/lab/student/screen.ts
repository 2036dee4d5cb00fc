// The student's screen: the statement, the code, and the checker's report.
import { failureOf } from '../src/core';
import { button, el, fill, icon, reveal } from '../src/dom';
import { announce } from '../src/notices';
import type { Block, Text } from '../src/protocol';
import type { Screen } from '../src/screen';
import { joined } from '../src/words';
import { Cell } from './cell';
import { Duel } from './duel';
import { card, LabPage, Meter } from './frame';
import { takeDrops } from './picking';
import { setUpOf } from './protocol';
import type { Assignment, Exercise, SetUp, SourceFile } from './protocol';
import { prose, Results } from './results';
import { labWords } from './words';
import { LabWorker } from './workers';
import { Workspace } from './workspace';

export class StudentScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly setUp: SetUp;
  private readonly workspace: Workspace;
  private readonly checkButton = button(
    { class: 'primary' },
    () => void this.check(),
    icon('play'),
    labWords.check,
  );
  private readonly meter = new Meter(() => this.stop());
  private readonly stale = el('p', { class: 'stale', hidden: '' }, labWords.stale);
  private readonly outcome = el('div', {}, el('p', { class: 'help' }, labWords.howToCheck));
  private readonly result: HTMLElement;
  private drops?: AbortController;
  private desk?: LabWorker;
  private cell?: Cell;
  private duel?: Duel;
  private checked?: SourceFile[];

  constructor(exercise: Exercise, { settings, extensions }: Assignment, statement: Block[]) {
    this.title = joined([exercise.title, labWords.lab], ': ');
    this.setUp = setUpOf(exercise, settings);
    const sheet = el(
      'details',
      { class: 'card statement' },
      el('summary', {}, labWords.statement),
      prose(statement.slice(1)),
    );
    const duels = [
      button({}, () => this.startDuel(false), labWords.playAgainst),
      button({}, () => this.startDuel(true), labWords.watchCops),
    ];
    const actions = el('div', { class: 'actions' }, this.checkButton, ...(exercise.isFunction ? duels : []));
    this.workspace = new Workspace(
      exercise,
      extensions,
      () => this.compare(),
      () => void this.check(),
      actions,
    );
    this.result = el(
      'section',
      { class: 'card outcome', 'aria-label': labWords.result },
      this.meter.element,
      this.stale,
      this.outcome,
    );
    const columns = el(
      'div',
      { class: 'columns' },
      card('program', labWords.yourProgram, this.workspace.element),
      el('div', { class: 'column' }, this.result),
    );
    const frame = new LabPage(exercise, 'student', sheet, columns);
    frame.carry(settings);
    this.element = frame.element;
  }

  shown(): void {
    this.drops = takeDrops(this.element, (files) => void this.workspace.open(files));
  }

  close(): void {
    this.drops?.abort();
    this.cell?.stop();
    this.desk?.stop();
    this.duel?.close();
    this.workspace.close();
  }

  private compare(): void {
    this.stale.hidden =
      !this.checked || JSON.stringify(this.checked) === JSON.stringify(this.workspace.files);
  }

  private stop(): void {
    this.cell?.stop();
    this.desk?.stop();
    this.settle(el('p', { role: 'status' }, labWords.stopped));
    this.checkButton.focus();
  }

  private settle(outcome: HTMLElement, checked?: SourceFile[]): void {
    this.checked = checked;
    this.meter.hide();
    this.compare();
    fill(this.outcome, outcome);
  }

  private async check(): Promise<void> {
    const { files } = this.workspace;
    this.endDuel();
    this.cell?.stop();
    this.desk?.stop();
    if (files.every(({ text }) => text.trim() === ''))
      return this.settle(el('p', { class: 'problem', role: 'alert' }, labWords.nothingToCheck));
    this.workspace.keepVersion();
    this.settle(el('div'));
    const desk = (this.desk = new LabWorker('desk'));
    const cell = (this.cell = new Cell(desk, (doing, share) => this.meter.show(doing, share)));
    this.meter.show(labWords.reading);
    reveal(this.result);
    try {
      await desk.call('set', this.setUp);
      const [row] = await desk.call('own', { files });
      if (row?.isUnchecked) await cell.examine(this.setUp, 0);
      const report = await desk.call('report', { student: 0 });
      const results = new Results(desk, 0, report, (place) => this.workspace.goTo(place));
      this.settle(results.element, files);
      reveal(results.element.querySelector('.explanation > p') ?? results.heading);
      reveal(results.heading);
      announce(report.mark, ...report.explanations.map(({ heading }) => heading));
    } catch (error) {
      const failure = failureOf(error);
      if (failure) this.settle(el('p', { class: 'problem', role: 'alert' }, failure.text));
    }
  }

  private startDuel(isWatched: boolean): void {
    this.endDuel();
    this.workspace.keepVersion();
    const duel = (this.duel = new Duel(() => {
      this.endDuel();
      this.checkButton.focus();
    }));
    this.result.before(duel.element);
    duel.start(this.setUp, this.workspace.files, isWatched);
    duel.element.focus();
  }

  private endDuel(): void {
    this.duel?.close();
    this.duel?.element.remove();
    this.duel = undefined;
  }
}
