// The teacher's class: its files, its progress, its marks and its downloads.
import { failureOf } from '../../src/core';
import { button, el, fill, icon, reveal } from '../../src/dom';
import type { Form } from '../../src/form';
import { announce } from '../../src/notices';
import type { Settings, Text } from '../../src/protocol';
import { verbatim } from '../../src/words';
import { card, Meter } from '../frame';
import { picker } from '../picking';
import type { Exercise, NamedBlob, Row } from '../protocol';
import { prose } from '../results';
import { ReviewScreen } from '../review/screen';
import { ClassList } from './class-list';
import { ClassSettings } from './class-settings';
import { Classroom } from './classroom';
import type { ClassScreen } from './classroom';
import { Downloads } from './downloads';
import { KeptClasses } from './kept-classes';
import type { OpenClass } from './open-class';
import { teacherWords } from './words';

export class ClassView implements ClassScreen {
  readonly element: HTMLElement;
  readonly kept: KeptClasses;
  readonly classSettings: ClassSettings;
  private readonly room: Classroom;
  private readonly title = el('div', { class: 'card-top class-name' });
  private readonly hint = el('p');
  private readonly sheet = el('p', { class: 'replaced' });
  private readonly problem = el('p', { class: 'problem', role: 'alert' });
  private readonly news = el('p', { class: 'news', role: 'status' });
  private readonly trouble = el('div', { class: 'trouble', role: 'alert' });
  private readonly meter = new Meter(() => this.stop());
  private readonly stopped = el('div', { class: 'standing' });
  private readonly finishing = el('div');
  private readonly list = new ClassList((student) => this.startReview(student));
  private readonly overview = el('div');
  private readonly listening = new AbortController();
  private downloads?: Downloads;
  private review?: ReviewScreen;
  private queue = Promise.resolve();
  private isReading = false;
  private wasRunning = false;
  private shownTrouble?: Text;
  /** A link's own settings stay in the form when the last class comes back. */
  private keepsForm: boolean;

  constructor(
    private readonly exercise: Exercise,
    private readonly form: Form,
  ) {
    this.room = new Classroom(exercise, this);
    this.classSettings = new ClassSettings(form);
    this.keepsForm = Object.keys(form.settings).length > 0;
    this.kept = new KeptClasses(exercise.id, {
      open: (heading) => this.read(() => this.room.openKept(heading)),
      delete: (heading) => this.attempt(() => this.room.delete(heading)),
    });
    const take = (files: NamedBlob[]) => this.take(files);
    const takeSheet = (files: NamedBlob[]) => this.attempt(() => this.room.takeWorksheet(files));
    const zone = el(
      'div',
      { class: 'drop-zone' },
      this.hint,
      el(
        'div',
        { class: 'actions' },
        picker({}, teacherWords.openClass, { multiple: '' }, take),
        picker({}, teacherWords.openFolder, { webkitdirectory: '' }, take),
        picker({}, teacherWords.openWorksheet, { accept: '.csv' }, takeSheet),
        picker({}, teacherWords.openRecord, { accept: '.json' }, take),
      ),
      this.sheet,
    );
    const messages = [this.problem, this.news, this.trouble, this.classSettings.reminder];
    const marks = [this.meter.element, this.stopped, this.finishing, this.list.element, this.overview];
    this.element = card('class', teacherWords.theClass, this.title, zone, ...messages, ...marks);
    this.element.tabIndex = -1;
  }

  shown(): void {
    const catchUp = () => {
      this.room.catchUp().then(
        () => this.showKept(),
        (error: unknown) => this.showProblem(error),
      );
    };
    addEventListener('focus', catchUp, { signal: this.listening.signal });
    this.showFiles();
    this.attempt(() => this.room.resume().finally(() => (this.keepsForm = false)));
  }

  close(): void {
    this.listening.abort();
    this.review?.dismiss();
    this.room.cancel();
    if (this.room.open) this.room.open.onChange = undefined;
  }

  /** Takes the chosen or dropped files. */
  take(files: NamedBlob[]): void {
    this.review?.dismiss();
    this.read(() => this.room.take(files));
  }

  settings(): Settings {
    return this.form.settings;
  }

  tell(news: Text): void {
    fill(this.news, news);
  }

  async opened(): Promise<void> {
    if (this.listening.signal.aborted) return;
    const { open } = this.room;
    const attempt = (action: () => Promise<void>) => this.attempt(action);
    const leave = button({}, () => attempt(() => this.room.leave()), teacherWords.newClass);
    const hadFocus = this.title.contains(document.activeElement);
    fill(this.title, open && el('h3', {}, verbatim(open.heading.name)), open && leave);
    if (hadFocus) this.element.focus();
    this.downloads = open && new Downloads(open, this.exercise.name, attempt, () => this.startReview());
    fill(this.finishing, this.downloads?.element);
    fill(this.overview);
    if (open) open.onChange = (rows) => this.show(rows);
    this.show();
    await this.classSettings.follow(open, this.keepsForm);
  }

  /** One at a time, so that a second drop waits for the first. */
  private attempt(action: () => Promise<void>): void {
    this.queue = this.queue.then(async () => {
      if (this.listening.signal.aborted) return;
      fill(this.problem);
      await action().catch((error: unknown) => this.showProblem(error));
      this.isReading = false;
      this.showFiles();
      this.showProgress();
      await this.showKept();
    });
  }

  private read(action: () => Promise<void>): void {
    this.attempt(() => {
      fill(this.news);
      this.isReading = true;
      this.showProgress();
      reveal(this.meter.element);
      return action();
    });
  }

  private showProblem(error: unknown): void {
    const failure = failureOf(error);
    if (!failure) return;
    fill(this.problem, failure.text);
    reveal(this.problem);
  }

  private stop(): void {
    if (this.isReading) this.room.cancel();
    else this.room.open?.run.stop();
    this.show([]);
  }

  private showKept(): Promise<void> {
    return this.kept.show(() => this.room.open?.heading);
  }

  /** Without `changed`, anything may have changed. */
  private show(changed?: Row[]): void {
    const { open } = this.room;
    const isRunning = open?.run.isRunning ?? false;
    const hasEnded = this.wasRunning && !isRunning;
    this.wasRunning = isRunning;
    this.list.show(open, changed);
    this.review?.show(changed);
    this.showProgress();
    this.showTrouble(open?.trouble);
    if (!changed) this.showFiles();
    if (!open) return;
    this.kept.showFigures(open.heading);
    this.classSettings.notice();
    if (hasEnded && open.count((row) => row.isUnchecked) === 0) announce(teacherWords.classChecked);
    if (isRunning) fill(this.overview);
    else if (hasEnded || !changed) void this.sumUp(open);
  }

  private showFiles(): void {
    const { open, worksheet } = this.room;
    const remove = () => this.attempt(() => this.room.use(undefined));
    const removal = button({ class: 'quiet' }, remove, icon('close'), teacherWords.removeWorksheet);
    fill(this.sheet, worksheet && teacherWords.worksheetIs(worksheet.name), worksheet && removal);
    fill(this.hint, open ? teacherWords.dropMore : teacherWords.dropClass);
    this.element.querySelector('.picker button')?.classList.toggle('primary', !open);
  }

  private showProgress(): void {
    const { open } = this.room;
    const [all, left] = [open?.rows.size ?? 0, open?.count((row) => row.isUnchecked) ?? 0];
    if (this.isReading) this.meter.show(teacherWords.readingClass);
    else if (open?.run.isRunning) this.meter.show(teacherWords.checkedSoFar(all - left, all), 1 - left / all);
    else this.meter.hide();
    this.downloads?.show();
    if (!open || open.run.isRunning || left === 0) return fill(this.stopped);
    fill(
      this.stopped,
      el('p', { class: 'stale' }, open.run.problem, verbatim(' '), teacherWords.classStopped(left)),
      button({}, () => open.run.start(), icon('play'), teacherWords.checkRest),
    );
  }

  private showTrouble(trouble?: Text): void {
    if (trouble === this.shownTrouble) return;
    this.shownTrouble = trouble;
    fill(this.trouble, trouble && el('p', {}, trouble), trouble && this.downloads?.recordButton());
    void this.showKept();
  }

  /** What costs more as the class grows waits until neither the checker nor the teacher is going through it. */
  private async sumUp(open: OpenClass): Promise<void> {
    if (this.review || open.run.isRunning) return;
    try {
      await open.recount();
      this.downloads?.show();
      fill(this.overview, open.rows.size > 0 && prose(await open.desk.call('overview', {})));
    } catch (error) {
      this.showProblem(error);
    }
  }

  private startReview(student?: number): void {
    const { open } = this.room;
    if (!open || !this.downloads || this.review) return;
    this.review = new ReviewScreen(open, this.downloads.recordButton(), (last) => {
      this.review = undefined;
      if (student !== undefined) this.list.focus(last);
      else this.finishing.querySelector('button')?.focus();
      void this.sumUp(open);
    });
    this.review.open(this.element, student);
  }
}
