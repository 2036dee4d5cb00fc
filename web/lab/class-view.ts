// The teacher's class: its files, its progress, its marks and its downloads.
import { Failure, failureOf } from '../src/core';
import { button, el, fill, icon } from '../src/dom';
import { download, fileName } from '../src/files';
import { language, read } from '../src/language';
import { announce } from '../src/notices';
import type { Text } from '../src/protocol';
import { paragraph } from '../src/report';
import { joined } from '../src/words';
import { ClassRun } from './class-run';
import type { Worksheet } from './class-run';
import { card, Meter } from './frame';
import { inFolders, picker } from './picking';
import type { Exercise, NamedBlob, SetUp } from './protocol';
import { prose } from './results';
import { showStudent } from './student-dialog';
import { labWords } from './words';
import { LabWorker } from './workers';

interface LoadedClass {
  run?: ClassRun;
  worksheet?: Worksheet;
}

/** By exercise. They outlast a change of screen, but not a reload. */
const classes = new Map<string, LoadedClass>();

addEventListener('beforeunload', (event) => {
  if ([...classes.values()].some(({ run }) => run?.hasUnsavedMarks)) event.preventDefault();
});

export class ClassView {
  readonly element: HTMLElement;
  private readonly kept: LoadedClass;
  private readonly problem = el('p', { class: 'problem', role: 'alert' });
  private readonly sheet = el('p', { class: 'replaced' });
  private readonly meter = new Meter(() => this.stop());
  private readonly standing = el('div', { class: 'standing' });
  private readonly downloads = el('div', { class: 'downloads' });
  private readonly list = el('ul', { class: 'class-list', 'aria-label': labWords.students });
  private readonly overview = el('div');
  private readonly comma = el('input', { type: 'checkbox' });
  /** A class whose files are being read. It replaces the current one only if they are valid. */
  private coming?: ClassRun;

  /** `setUp` gives the settings as they now are. */
  constructor(
    private readonly exercise: Exercise,
    private readonly setUp: () => SetUp,
  ) {
    this.kept = classes.get(exercise.key) ?? {};
    classes.set(exercise.key, this.kept);
    this.comma.checked = (1.5).toLocaleString(navigator.language).includes(',');
    const take = (files: NamedBlob[]) => void this.take(files);
    const zone = el(
      'div',
      { class: 'drop-zone' },
      el('p', {}, labWords.dropClass),
      el(
        'div',
        { class: 'actions' },
        picker({ class: 'primary' }, labWords.openClass, { multiple: '' }, take),
        picker({}, labWords.openFolder, { webkitdirectory: '' }, take),
        picker(
          {},
          labWords.openWorksheet,
          { accept: '.csv' },
          (files) => void this.attempt(() => this.takeWorksheet(files)),
        ),
      ),
      this.sheet,
    );
    const parts = [this.problem, this.meter.element, this.standing, this.downloads, this.list, this.overview];
    this.element = card('class', labWords.theClass, zone, ...parts);
  }

  shown(): void {
    void this.attempt(() => this.follow());
  }

  close(): void {
    this.coming?.close();
    if (this.kept.run) this.kept.run.onRow = undefined;
  }

  /** Takes the chosen or dropped files: a class, its worksheet, or both. */
  take(files: NamedBlob[]): Promise<void> {
    const sheets = files.filter(({ path }) => /^[^/]*\.csv$/i.test(path));
    const work = files.filter((file) => !sheets.includes(file));
    return this.attempt(async () => {
      if (work.length === 0) return this.takeWorksheet(sheets);
      await this.begin(work, sheets.length > 0 ? await this.worksheetIn(sheets) : undefined);
    });
  }

  /** Says whether the results are still those of the settings, and offers what can be done next. */
  showStanding(): void {
    const { run, worksheet } = this.kept;
    const removal = button(
      { class: 'quiet' },
      () => void this.attempt(() => this.use(undefined)),
      icon('close'),
      labWords.removeWorksheet,
    );
    fill(this.sheet, worksheet && labWords.worksheetIs(worksheet.name), worksheet && removal);
    fill(this.standing);
    fill(this.downloads);
    if (!run) return;
    const offer = (note: Text, label: Text, action: () => Promise<void>) =>
      fill(
        this.standing,
        el('p', { class: 'stale' }, note),
        button({}, () => void this.attempt(action), icon('play'), label),
      );
    if (JSON.stringify(run.setUp) !== JSON.stringify(this.setUp()))
      offer(labWords.otherSettings, labWords.checkAgain, () => this.begin(run.files));
    else if (!run.running && run.unchecked.size > 0)
      offer(labWords.classStopped(run.unchecked.size), labWords.checkRest, () => this.go(run));
    if (run.running) return;
    const save = (what: 'marks' | 'feedback') => () => void this.attempt(() => this.save(run, what));
    fill(
      this.downloads,
      button(
        { class: 'primary' },
        save('marks'),
        icon('download'),
        worksheet ? labWords.downloadWorksheet : labWords.downloadMarks,
      ),
      button({}, save('feedback'), icon('download'), labWords.downloadFeedback),
      !worksheet && el('label', { class: 'field toggle' }, el('span', {}, labWords.decimalComma), this.comma),
    );
  }

  private async attempt(action: () => Promise<void>): Promise<void> {
    fill(this.problem);
    try {
      await action();
    } catch (error) {
      const failure = failureOf(error);
      if (failure) fill(this.problem, failure.text);
      if (!this.coming && !this.kept.run?.running) this.meter.hide();
      this.showStanding();
    }
  }

  private stop(): void {
    if (this.coming) this.coming.close();
    else this.kept.run?.stop();
  }

  private async worksheetIn(files: NamedBlob[]): Promise<Worksheet> {
    const desk = new LabWorker('desk');
    const found = await desk.call('read', { files: inFolders(files, 'class') }).finally(() => desk.stop());
    const [sheet, ...others] = found.files;
    if (!sheet || others.length > 0) throw new Failure(found.refusals[0] ?? labWords.oneWorksheet);
    return sheet;
  }

  private async takeWorksheet(files: NamedBlob[]): Promise<void> {
    await this.use(await this.worksheetIn(files));
  }

  private async use(worksheet?: Worksheet): Promise<void> {
    await this.kept.run?.use(worksheet).catch((error: unknown) => {
      throw error instanceof Failure
        ? new Failure(joined([labWords.worksheetRefused(worksheet?.name ?? ''), error.text]))
        : error;
    });
    this.kept.worksheet = worksheet;
    void this.attempt(() => this.follow());
  }

  private async begin(files: NamedBlob[], worksheet = this.kept.worksheet): Promise<void> {
    this.coming?.close();
    const run = (this.coming = new ClassRun(this.setUp(), files));
    this.meter.show(labWords.readingClass);
    try {
      await run.enrol();
    } catch (error) {
      run.close();
      throw error;
    } finally {
      if (this.coming === run) this.coming = undefined;
    }
    this.kept.run?.close();
    this.kept.run = run;
    this.kept.worksheet = undefined;
    run.start();
    // A sheet that is refused is left out, and the class is checked all the same.
    await this.use(worksheet).catch((error: unknown) => {
      void this.attempt(() => this.follow());
      throw error;
    });
  }

  private go(run: ClassRun): Promise<void> {
    run.start();
    return this.follow();
  }

  /** Shows the class as it is, and then as it changes until the run ends. */
  private async follow(): Promise<void> {
    const { run } = this.kept;
    this.showStanding();
    if (!run) return;
    const showProgress = () => {
      const done = run.rows.length - run.unchecked.size;
      if (run.running) this.meter.show(labWords.checkedSoFar(done, run.rows.length), done / run.rows.length);
    };
    run.onRow = (student) => {
      this.list.children[student]?.replaceWith(this.row(run, student));
      showProgress();
    };
    fill(this.list, ...run.rows.map((_, student) => this.row(run, student)));
    fill(this.overview);
    showProgress();
    await run.running;
    if (run !== this.kept.run || run.running) return;
    const overview = await run.desk.call('overview', {});
    fill(this.overview, prose(overview));
    this.meter.hide();
    this.showStanding();
    if (run.unchecked.size === 0) announce(labWords.classChecked);
  }

  private row(run: ClassRun, student: number): HTMLElement {
    const row = run.rows[student];
    if (!row) return el('li');
    const isWaiting = run.unchecked.has(student);
    const open = () => void this.attempt(() => showStudent(this.element, run.desk, student, row));
    return el(
      'li',
      { 'data-standing': isWaiting ? 'waiting' : row.isMarked ? 'marked' : 'unmarked' },
      el(
        'div',
        {},
        isWaiting ? el('b', {}, row.name) : button({ class: 'name' }, open, row.name),
        el('small', {}, row.file),
      ),
      el('b', { class: 'points' }, !isWaiting && row.points),
      paragraph(!isWaiting ? row.comment : run.cells.has(student) ? labWords.checking : labWords.waiting),
    );
  }

  private async save(run: ClassRun, what: 'marks' | 'feedback'): Promise<void> {
    const name = fileName(read(joined([labWords.fileNames[what], this.exercise.name])));
    const request = { language: language(), decimalComma: this.comma.checked };
    const { file } = await run.desk.send(what === 'marks' ? 'marks' : 'feedbackZip', request);
    download(`${name}.${what === 'marks' ? 'csv' : 'zip'}`, file);
    if (what === 'marks') run.hasUnsavedMarks = false;
  }
}
