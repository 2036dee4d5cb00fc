// Which class of an exercise is open, and what becomes of the files that the teacher gives it.
import { Failure } from '../../src/core';
import type { Settings, Text } from '../../src/protocol';
import { forget, recall, remember } from '../../src/storage';
import { joined } from '../../src/words';
import { inFolders } from '../picking';
import type { Arrival, Exercise, NamedBlob } from '../protocol';
import { forgetTyped, saveTyped } from '../review/typed';
import { refusals } from '../words';
import { LabWorker } from '../workers';
import { askAbout } from './arrivals';
import { forgetCrashes } from './class-run';
import { deleteClass, keptClasses } from './class-store';
import type { Heading } from './class-store';
import { notUsed, OpenClass } from './open-class';
import type { Worksheet } from './open-class';
import { ask } from './question';
import { teacherWords } from './words';

/** By exercise. A class goes on being checked while the teacher looks at other screens. */
const openClasses = new Map<string, OpenClass>();

addEventListener('beforeunload', (event) => {
  if ([...openClasses.values()].some((open) => open.isAtRisk)) event.preventDefault();
});

const lastKeyOf = (exercise: string) => `lab-class:${exercise}`;

async function forgetClass(id: string): Promise<void> {
  await deleteClass(id);
  forgetTyped(id);
  forgetCrashes(id);
}

export async function deleteClassesOf(exercise: string): Promise<void> {
  openClasses.get(exercise)?.close();
  openClasses.delete(exercise);
  forget(lastKeyOf(exercise));
  for (const { id } of await keptClasses(exercise)) await forgetClass(id);
}

/** That of the first folder or zip, or else of the first file. */
function nameOf(files: NamedBlob[]): string {
  const { path = '' } = files.find((file) => /\/|\.zip$/i.test(file.path)) ?? files[0] ?? {};
  return path.replace(/\/.*/s, '').replace(/\.(zip|json)$/i, '');
}

async function worksheetIn(files: NamedBlob[]): Promise<Worksheet> {
  const desk = new LabWorker('desk');
  const found = await desk
    .call('read', { files: inFolders(files, 'class'), present: [] })
    .finally(() => desk.stop());
  const [sheet, ...others] = found.files;
  if (!sheet || others.length > 0) throw new Failure(found.refusals[0] ?? teacherWords.oneWorksheet);
  return { ...sheet, replacesMarks: false };
}

async function arrivalsAt({ desk }: OpenClass, files: NamedBlob[]): Promise<Arrival[]> {
  await desk.call('unpack', { files: inFolders(files, 'class') });
  const arrivals = await desk.call('arrivals', {});
  if (!arrivals.some(({ isIdentified, hasProgram }) => isIdentified || hasProgram))
    throw new Failure(teacherWords.noWorkIn(nameOf(files)));
  return arrivals;
}

/** What a Classroom needs of the screen. */
export interface ClassScreen {
  readonly element: HTMLElement;
  /** What the form holds. */
  settings(): Settings;
  /** Called when another class is open, or none. */
  opened(): Promise<void>;
  tell(news: Text): void;
}

export class Classroom {
  /** A worksheet that came before its class. */
  private earlySheet?: Worksheet;
  /** A class that is being read. It replaces the open one only if it is valid. */
  private coming?: OpenClass;
  private isCancelled = false;
  private readonly lastKey: string;

  constructor(
    private readonly exercise: Exercise,
    private readonly screen: ClassScreen,
  ) {
    this.lastKey = lastKeyOf(exercise.id);
  }

  get open(): OpenClass | undefined {
    return openClasses.get(this.exercise.id);
  }

  get worksheet(): Worksheet | undefined {
    return this.open ? this.open.worksheet : this.earlySheet;
  }

  /** Comes back to the class that was last open in this browser. */
  async resume(): Promise<void> {
    if (this.open) return this.screen.opened();
    const last = (await keptClasses(this.exercise.id)).find(({ id }) => id === recall(this.lastKey));
    if (last) await this.openKept(last);
  }

  /** For when the teacher comes back from another tab. */
  async catchUp(): Promise<void> {
    if (this.open) remember(this.lastKey, this.open.id);
    await this.open?.save();
  }

  async openKept(heading: Heading): Promise<void> {
    await this.replace(OpenClass.kept(this.exercise, heading), async (kept) => {
      await kept.read();
      await saveTyped(kept);
    });
  }

  /** Leaves the open class in the browser's storage, and has none open. */
  async leave(): Promise<void> {
    if (await this.mayLeave()) await this.install(undefined);
  }

  async delete({ id }: Heading): Promise<void> {
    if (id === this.open?.id) await this.install(undefined);
    await forgetClass(id);
  }

  /** Takes records, work and a worksheet, in that order. */
  async take(files: NamedBlob[]): Promise<void> {
    const loose = (ending: RegExp) => files.filter(({ path }) => !path.includes('/') && ending.test(path));
    const [records, sheets] = [loose(/\.json$/i), loose(/\.csv$/i)];
    const work = files.filter((file) => !records.includes(file) && !sheets.includes(file));
    this.isCancelled = false;
    for (const record of records) await this.takeRecord(record);
    if (work.length > 0) await (this.open ? this.add(this.open, work) : this.begin(work));
    if (sheets.length > 0 && !this.isCancelled) await this.takeWorksheet(sheets);
  }

  async takeWorksheet(files: NamedBlob[]): Promise<void> {
    await this.use(await worksheetIn(files));
  }

  async use(worksheet?: Worksheet): Promise<void> {
    if (this.open) await this.open.use(worksheet);
    else this.earlySheet = worksheet;
  }

  /** Gives up the files that are being read. */
  cancel(): void {
    this.isCancelled = true;
    this.coming?.close();
  }

  private async takeRecord(file: NamedBlob): Promise<void> {
    await this.replace(OpenClass.fresh(this.exercise, nameOf([file])), async (fresh) => {
      const { recordBytes } = (await fresh.desk.call('catalogue', {})).limits;
      if (file.blob.size > recordBytes) throw new Failure(refusals.tooLarge(file.path, recordBytes));
      await fresh.openRecord(file.blob).catch(notUsed(file.path));
    });
  }

  private begin(files: NamedBlob[]): Promise<void> {
    return this.replace(OpenClass.fresh(this.exercise, nameOf(files)), async (fresh) => {
      await fresh.begin(this.screen.settings());
      await arrivalsAt(fresh, files);
      await fresh.enrol();
    });
  }

  private async add(open: OpenClass, files: NamedBlob[]): Promise<void> {
    await open.save();
    await open.wantFile(this.screen.settings().main);
    const arrivals = await arrivalsAt(open, files);
    if (this.isCancelled) return;
    const names =
      open.rows.size > 0 ? await askAbout(this.screen.element, arrivals, [...open.rows.values()]) : [];
    if (!names) return this.cancel();
    if (names === 'apart') return this.begin(files);
    const news = await open.enrol(names);
    open.run.start();
    this.screen.tell(news.length > 0 ? joined(news) : teacherWords.nothingNew);
  }

  private async replace(coming: OpenClass, prepare: (coming: OpenClass) => Promise<void>): Promise<void> {
    this.coming = coming;
    try {
      if (!(await this.mayLeave())) return this.cancel();
      await prepare(coming);
    } catch (error) {
      coming.close();
      throw error;
    } finally {
      this.coming = undefined;
    }
    const sheet = this.earlySheet;
    await this.install(coming);
    if (sheet && !coming.worksheet) await coming.use(sheet);
  }

  private async mayLeave(): Promise<boolean> {
    await this.open?.save().catch(() => undefined); // a desk that has crashed has nothing more to save
    if (!this.open?.isAtRisk) return true;
    return Boolean(await ask(this.screen.element, teacherWords.leaveUnsaved, [teacherWords.leaveAnyway]));
  }

  private install(open: OpenClass | undefined): Promise<void> {
    this.open?.close();
    this.earlySheet = undefined;
    if (open) {
      openClasses.set(this.exercise.id, open);
      remember(this.lastKey, open.id);
    } else {
      openClasses.delete(this.exercise.id);
      forget(this.lastKey);
    }
    return this.screen.opened();
  }
}
