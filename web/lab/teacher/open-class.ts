// A class at its desk. Every change goes through here, one at a time, and is stored at once.
import { chosenFrom } from '../../src/address';
import { Failure, failureOf } from '../../src/core';
import type { Settings, Text } from '../../src/protocol';
import { joined } from '../../src/words';
import { setUpOf } from '../protocol';
import type { Change, ClassState, Exercise, Row, SetUp } from '../protocol';
import { LabWorker } from '../workers';
import { ClassRun } from './class-run';
import { StoredClass } from './class-store';
import type { Heading, Parts } from './class-store';
import { teacherWords } from './words';

export interface Worksheet {
  name: string;
  text: string;
  replacesMarks: boolean;
}

// The parts that are the page's own. No key of the desk's has a space.
const formKey = 'the form';
const worksheetKey = 'the worksheet';

export const withoutMain = (settings: Settings) => chosenFrom(settings, (key) => key !== 'main');

function parsed<Value>(text: string): Value | undefined {
  try {
    return text ? (JSON.parse(text) as Value) : undefined;
  } catch {
    throw new Failure(teacherWords.damagedClass);
  }
}

/** For `catch`: names the file that was refused, before the reason. */
export const notUsed = (name: string) => (error: unknown) => {
  throw error instanceof Failure ? new Failure(joined([teacherWords.notUsed(name), error.text])) : error;
};

export class OpenClass {
  readonly desk = new LabWorker('desk');
  readonly run = new ClassRun(this, (student, checked) => this.follow(student, checked));
  /** By `student`, in the order of the class's list. */
  rows = new Map<number, Row>();
  setUp: SetUp;
  /** The same settings as the form spells them. */
  settings: Settings = {};
  worksheet?: Worksheet;
  /** As of the last change of the whole class, or the last `recount`. */
  keptMarks = 0;
  /** Why the class is not all in the browser's storage. */
  trouble?: Text;
  /** Has the rows that changed, or nothing if any may have. */
  onChange?: (rows?: Row[]) => void;
  private readonly unsaved: Parts = new Map();
  private queue: Promise<unknown> = Promise.resolve();
  private isDownloaded = false;
  private deciding = 0;

  private constructor(
    exercise: Exercise,
    private readonly about: Heading,
    private readonly stored: StoredClass,
  ) {
    this.setUp = setUpOf(exercise, {});
  }

  /** It is stored from its first change on. */
  static fresh(exercise: Exercise, name: string): OpenClass {
    const time = Date.now();
    const id = `${time.toString(36)}-${Math.random().toString(36).slice(2)}`;
    const heading = { id, exercise: exercise.id, name, time, students: 0, unmarked: 0 };
    return new OpenClass(exercise, heading, new StoredClass(false));
  }

  static kept(exercise: Exercise, heading: Heading): OpenClass {
    return new OpenClass(exercise, heading, new StoredClass(true));
  }

  get id(): string {
    return this.about.id;
  }

  get heading(): Heading {
    return { ...this.about, students: this.rows.size, unmarked: this.count((row) => !row.isMarked) };
  }

  /** Whether closing it now would lose something. */
  get isAtRisk(): boolean {
    return this.deciding > 0 || (this.trouble !== undefined && !this.isDownloaded);
  }

  count(isCounted: (row: Row) => boolean): number {
    return [...this.rows.values()].filter(isCounted).length;
  }

  async begin(settings: Settings): Promise<void> {
    await this.desk.call('set', { ...this.setUp, settings });
    this.spell(settings);
  }

  /** Reads a kept class, and writes nothing. */
  async read(): Promise<void> {
    await this.desk.call('set', this.setUp);
    const parts = await this.stored.exchange(this.about, new Map());
    if (!parts) throw new Failure(teacherWords.deletedElsewhere);
    await this.load(parts);
  }

  async openRecord(record: Blob): Promise<void> {
    await this.desk.call('set', this.setUp);
    await this.change(async () => {
      const state = await this.desk.call('openRecord', {}, record);
      this.spell(state.settings);
      return state;
    });
  }

  /** Notes how the form spells the class's settings. It is stored with the next change. */
  spell(settings: Settings): void {
    this.settings = settings;
    this.unsaved.set(formKey, JSON.stringify(settings));
  }

  /** Has the last `arrivals` join the class, and says who joined and whose work changed. */
  async enrol(names: string[] = []): Promise<Text[]> {
    let news: Text[] = [];
    await this.change(async () => ({ news } = await this.desk.call('enrol', { names })));
    return news;
  }

  remove(student: number): Promise<void> {
    return this.change(() => this.desk.call('remove', { student }));
  }

  configure(settings: Settings): Promise<void> {
    return this.change(async () => {
      const state = await this.desk.call('configure', { ...this.setUp, settings });
      this.spell(settings);
      return state;
    });
  }

  /** Names the file to grade in the work that arrives from now on, and leaves the other settings as they are. */
  async wantFile(main: string | undefined): Promise<void> {
    if (main !== this.settings.main)
      await this.configure({ ...withoutMain(this.settings), ...(main !== undefined && { main }) });
  }

  use(worksheet?: Worksheet): Promise<void> {
    return this.change(async () => {
      const state = await this.give(worksheet);
      this.unsaved.set(worksheetKey, worksheet ? JSON.stringify(worksheet) : '');
      return state;
    });
  }

  async decide(students: number[], change: Change): Promise<void> {
    this.deciding++;
    await this.inTurn(async () => {
      await this.exchange();
      const rows = await this.desk.call('decide', { students, ...change });
      for (const row of rows) this.rows.set(row.student, row);
      await this.exchange();
      this.onChange?.(rows);
    }).finally(() => this.deciding--);
  }

  /** Stores what is new here, and takes in what other tabs have stored. */
  save(): Promise<void> {
    return this.inTurn(() => this.exchange());
  }

  /** It costs more as the class grows, so it is not done for each student. */
  async recount(): Promise<void> {
    this.keptMarks = (await this.desk.call('state', {})).keptMarks;
  }

  record(): Promise<Blob> {
    return this.inTurn(async () => {
      await this.exchange();
      const { file } = await this.desk.send('record', {});
      this.isDownloaded = true;
      return file;
    });
  }

  close(): void {
    this.onChange = undefined;
    this.run.stop();
    this.desk.stop();
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private change(make: () => Promise<ClassState>): Promise<void> {
    return this.inTurn(async () => {
      if (this.rows.size > 0) await this.exchange();
      this.take(await make());
      // It is shown once it is stored, so that a closed tab loses nothing that the teacher has seen.
      await this.exchange().finally(() => this.onChange?.());
    });
  }

  private follow(student: number, checked?: Row): void {
    const row = this.rows.get(student);
    this.onChange?.(row ? [row] : []);
    if (checked) this.save().catch((error: unknown) => this.setTrouble(failureOf(error)?.text));
  }

  private take({ settings, rows, keptMarks }: ClassState): void {
    const hasOtherSettings = JSON.stringify(settings) !== JSON.stringify(this.setUp.settings);
    this.setUp = { ...this.setUp, settings };
    this.rows = new Map(rows.map((row) => [row.student, row]));
    this.keptMarks = keptMarks;
    this.run.abandon((student) => hasOtherSettings || !this.rows.get(student)?.isUnchecked);
    this.run.goOn();
  }

  private async give(worksheet?: Worksheet): Promise<ClassState> {
    const request = { text: worksheet?.text, replacesMarks: worksheet?.replacesMarks ?? false };
    const state = await this.desk.call('worksheet', request).catch(notUsed(worksheet?.name ?? ''));
    this.worksheet = worksheet;
    return state;
  }

  private async exchange(): Promise<void> {
    const { file } = await this.desk.send('changes', {});
    for (const line of (await file.text()).split('\n').filter(Boolean)) {
      const space = line.indexOf(' ');
      this.unsaved.set(line.slice(0, space), line.slice(space + 1));
      this.isDownloaded = false;
    }
    const ours = new Map(this.unsaved);
    if (ours.size > 0) this.about.time = Date.now();
    let theirs: Parts | undefined;
    try {
      theirs = await this.stored.exchange(this.heading, ours);
    } catch {
      return this.setTrouble(ours.size > 0 ? teacherWords.notKept : this.trouble);
    }
    if (!theirs) return this.setTrouble(teacherWords.deletedWhileOpen);
    for (const [key, text] of ours) if (this.unsaved.get(key) === text) this.unsaved.delete(key);
    if (theirs.size > 0) await this.load(theirs);
    this.setTrouble(undefined);
  }

  private async load(parts: Parts): Promise<void> {
    const lines = [...parts].filter(([key]) => !key.includes(' ')).map(([key, text]) => `${key} ${text}\n`);
    const [form, worksheet] = [parts.get(formKey), parts.get(worksheetKey)];
    let state = await this.desk.call('load', {}, new Blob(lines));
    if (form) this.settings = parsed<Settings>(form) ?? {};
    // A sheet that no longer suits the class must not shut the teacher out of it.
    if (worksheet !== undefined) state = await this.give(parsed<Worksheet>(worksheet)).catch(() => state);
    this.take(state);
    this.onChange?.();
  }

  private setTrouble(trouble?: Text): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onChange?.([]);
  }
}
