// A class being checked. It goes on while the teacher looks at other screens, and is stored nowhere.
import { Stopped } from '../src/core';
import { Cell } from './cell';
import { inFolders } from './picking';
import type { NamedBlob, Row, SetUp } from './protocol';
import { LabWorker } from './workers';

// Programs checked at once. Each may take half a gigabyte, and the page needs a processor too.
const atOnce = Math.min(4, Math.max(2, navigator.hardwareConcurrency >> 1));

export interface Worksheet {
  name: string;
  text: string;
}

export class ClassRun {
  readonly desk = new LabWorker('desk');
  rows: Row[] = [];
  /** The students who can be run and have no result yet. */
  readonly unchecked = new Set<number>();
  readonly cells = new Map<number, Cell>();
  /** Called when a student's row changes. */
  onRow?: (student: number) => void;
  /** Settles when all are checked, or the run is stopped. */
  running?: Promise<void>;
  hasUnsavedMarks = false;
  private queue: number[] = [];

  constructor(
    readonly setUp: SetUp,
    readonly files: NamedBlob[],
  ) {}

  async enrol(): Promise<void> {
    await this.desk.call('set', this.setUp);
    await this.desk.call('unpack', { files: inFolders(this.files, 'class') });
    this.rows = await this.desk.call('roll', {});
    this.rows.forEach(({ canRun }, student) => canRun && this.unchecked.add(student));
  }

  async use(worksheet?: Worksheet): Promise<void> {
    this.rows = await this.desk.call('worksheet', { text: worksheet?.text });
  }

  /** Checks those who are still unchecked. */
  start(): void {
    this.queue = [...this.unchecked];
    const work = async () => {
      for (let student; (student = this.queue.shift()) !== undefined;) await this.examine(student);
    };
    this.running = Promise.all(Array.from({ length: atOnce }, work))
      .then(() => undefined)
      .catch((error: unknown) => {
        this.stop();
        if (!(error instanceof Stopped)) throw error;
      })
      .finally(() => (this.running = undefined));
  }

  stop(): void {
    this.queue = [];
    for (const cell of this.cells.values()) cell.stop();
  }

  close(): void {
    this.stop();
    this.desk.stop();
  }

  private async examine(student: number): Promise<void> {
    const cell = new Cell(this.desk);
    this.cells.set(student, cell);
    this.onRow?.(student);
    try {
      // A worksheet may replace the rows meanwhile.
      const row = await cell.examine(this.setUp, student);
      this.rows[student] = row;
      this.unchecked.delete(student);
      this.hasUnsavedMarks = true;
    } finally {
      this.cells.delete(student);
      this.onRow?.(student);
    }
  }
}
