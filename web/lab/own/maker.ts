// The screen on which a teacher makes an exercise from a model solution and a statement.
import { Failure, failureOf } from '../../src/core';
import { button, el, fill, icon, reveal } from '../../src/dom';
import type { Child } from '../../src/dom';
import { storedDraft, storeDraft } from '../../src/drafts';
import { Form } from '../../src/form';
import { announce, notify } from '../../src/notices';
import type { Text } from '../../src/protocol';
import type { Screen } from '../../src/screen';
import { recall, remember } from '../../src/storage';
import { joined } from '../../src/words';
import { Cell } from '../cell';
import { card, labAddress, Meter } from '../frame';
import type { Role } from '../frame';
import { takeDrops } from '../picking';
import type { Exercise, ProgramCalls, SourceFile } from '../protocol';
import { prose } from '../results';
import { labWords } from '../words';
import { LabWorker } from '../workers';
import { languages } from '../source-kinds';
import { Workspace } from '../workspace';
import { Handover } from './handover';
import { keepExercise, ownExercise } from './kept';
import { Questions } from './questions';
import { ownWords } from './words';

const statementKey = 'lab-model:statement';
const formName = 'lab-model';
const timeSettings = ['timeout', 'budget'];
// An entry can lead the model to a further question, whose entry can lead to another.
const mostSearches = 8;

export class MakerScreen implements Screen {
  readonly element: HTMLElement;
  readonly title = joined([ownWords.makeOne, labWords.lab], ': ');
  private readonly workspace: Workspace;
  private readonly statement = el('textarea', { rows: '9', 'aria-label': ownWords.statementField });
  private readonly questions = new Questions(() => this.compare());
  private readonly form: Form;
  private readonly makeButton = button(
    { class: 'primary' },
    () => void this.run(true),
    icon('play'),
    ownWords.make,
  );
  private readonly meter = new Meter(() => this.stop());
  private readonly message = el('div');
  private readonly stale = el('p', { class: 'stale', hidden: '' }, ownWords.stale);
  private readonly result = el('section', { class: 'card made', 'aria-label': labWords.result, hidden: '' });
  private drops?: AbortController;
  private desk?: LabWorker;
  private cell?: Cell;
  /** What the exercise on the screen was made from. */
  private madeFrom?: string;

  /** `own` is the catalogue's. */
  constructor(private readonly own: Exercise) {
    const find = () => void this.run(false);
    this.workspace = new Workspace({ id: 'model', isFunction: false }, Object.keys(languages), {
      onChange: () => this.compare(),
      shortcut: { label: ownWords.findQuestions, action: find },
      actions: el('div', { class: 'actions' }, button({}, find, icon('zoom'), ownWords.findQuestions)),
    });
    this.statement.value = recall(statementKey) ?? '';
    this.statement.addEventListener('input', () => {
      if (!remember(statementKey, this.statement.value)) notify(ownWords.statementNotKept);
      this.compare();
    });
    const fields = own.fields.filter(({ setting }) => timeSettings.includes(setting));
    this.form = new Form(formName, fields, storedDraft(formName), () => void this.run(true), [
      this.makeButton,
    ]);
    this.form.onChange(() => storeDraft(formName, this.form.values));
    const help = (text: Text) => el('p', { class: 'help' }, text);
    const columns = el(
      'div',
      { class: 'columns' },
      card('model', ownWords.model, help(ownWords.aboutModel), this.workspace.element),
      el(
        'div',
        { class: 'column' },
        card('wording', ownWords.statement, help(ownWords.aboutStatement), this.statement),
        card(
          'making',
          ownWords.questions,
          this.questions.element,
          this.form.element,
          this.meter.element,
          this.message,
        ),
      ),
    );
    const top = el('div', { class: 'page-top' }, el('h1', { tabindex: '-1' }, ownWords.makeOne));
    this.element = el('div', { class: 'page lab maker', 'aria-busy': 'false' }, top, columns, this.result);
  }

  shown(): void {
    this.drops = takeDrops(this.element, (files) => void this.workspace.open(files));
  }

  close(): void {
    this.drops?.abort();
    this.endWorkers();
    this.workspace.close();
  }

  private sources(files = this.workspace.files): string {
    return JSON.stringify([files, this.statement.value, this.questions.entries]);
  }

  private compare(): void {
    this.stale.hidden = this.madeFrom === undefined || this.madeFrom === this.sources();
  }

  private endWorkers(): void {
    this.cell?.stop();
    this.desk?.stop();
  }

  private stop(): void {
    this.endWorkers();
    this.settle(el('p', { role: 'status' }, ownWords.stopped));
    this.makeButton.focus();
  }

  private settle(...message: Child[]): void {
    this.meter.hide();
    fill(this.message, ...message);
    if (message.length > 0) reveal(this.message);
  }

  /** `hasQuestions` says that the search for them took the entries, so none is mistyped. */
  private refuse(error: unknown, hasQuestions = false): void {
    const failure = failureOf(error);
    if (!failure) return;
    if (timeSettings.includes(failure.setting)) {
      this.settle();
      return this.form.refuse(failure);
    }
    const mayLackField = hasQuestions && failure.setting === 'inputs';
    this.settle(
      el('p', { class: 'problem', role: 'alert' }, failure.text),
      mayLackField && button({}, () => this.questions.addField(), ownWords.addField),
    );
    if (failure.setting === 'statement') this.statement.focus({ preventScroll: true });
  }

  /** Finds the questions first in either case, as the model may have changed. */
  private async run(isMaking: boolean): Promise<void> {
    const { files } = this.workspace;
    this.endWorkers();
    if (files.every(({ text }) => text.trim() === '')) return this.refuse(new Failure(ownWords.noModel));
    this.workspace.keepVersion();
    this.settle();
    const desk = (this.desk = new LabWorker('desk'));
    const cell = (this.cell = new Cell(
      desk,
      (doing, share) => this.meter.show(doing, share),
      ownWords.playing,
    ));
    this.meter.show(labWords.reading);
    reveal(this.meter.element);
    let hasQuestions = false;
    try {
      await cell.openModel(files);
      this.questions.show(await this.questionsOf(cell, files));
      hasQuestions = true;
      const empty = this.questions.firstEmpty;
      if (empty || !isMaking) {
        this.settle(el('p', { role: 'status' }, empty ? ownWords.fillIn : ownWords.ready));
        return (empty ?? this.makeButton).focus();
      }
      const sources = this.sources(files);
      const { value: statement } = this.statement;
      const draft = { files, statement, inputs: this.questions.entries, settings: this.form.settings };
      this.show(await cell.run('make', draft), sources);
    } catch (error) {
      this.refuse(error, hasQuestions);
    } finally {
      cell.stop();
      desk.stop();
    }
  }

  private async questionsOf(cell: Cell, files: SourceFile[]): Promise<Text[]> {
    let inputs: string[] = [];
    for (let search = 1; ; search++) {
      const found = await cell.run('questions', { files, inputs });
      const next = this.questions.entriesFor(found);
      if (search === mostSearches || next.every((entry, place) => entry === (inputs[place] ?? '')))
        return found;
      inputs = next;
    }
  }

  private show({ exercise: made, found }: ProgramCalls['make'][1], sources: string): void {
    const exercise = ownExercise(this.own, made);
    const settings = this.form.settings;
    const opener = (role: Role, label: Text) =>
      button(
        {},
        () => {
          void keepExercise({ ...made, settings }).then(() =>
            location.assign(labAddress(exercise, role, settings)),
          );
        },
        label,
      );
    const heading = el('h2', { tabindex: '-1' }, ownWords.made(exercise.title));
    fill(
      this.result,
      heading,
      this.stale,
      el('p', { class: 'help' }, ownWords.aboutHandover),
      new Handover(
        exercise,
        () => settings,
        (error) => this.refuse(error),
      ).element,
      el('div', { class: 'actions' }, opener('teacher', ownWords.setUp), opener('student', ownWords.tryIt)),
      prose(found.slice(1)),
    );
    this.madeFrom = sources;
    this.result.hidden = false;
    this.settle();
    this.compare();
    heading.focus({ preventScroll: true });
    this.result.scrollIntoView();
    announce(ownWords.made(exercise.title));
  }
}
