// Checks whoever is unchecked in a class, a few at a time.
import { failureOf } from '../../src/core';
import type { Text } from '../../src/protocol';
import { forget, forgetAll, recall, remember } from '../../src/storage';
import { Cell } from '../cell';
import type { Row } from '../protocol';
import type { OpenClass } from './open-class';

// Programs checked at once. Each may take half a gigabyte, and the page needs a processor too.
const atOnce = Math.min(4, Math.max(2, navigator.hardwareConcurrency >> 1));

/** Stored while the student is being checked. It stays only after a crash, as a tab that closes removes it. */
const underWayKey = (group: string, { name, id }: Row) => `lab-checking:${group}:${name.en} ${id}`;
const underWay = new Set<string>();
addEventListener('pagehide', () => underWay.forEach(forget));

export function forgetCrashes(group: string): void {
  forgetAll(`lab-checking:${group}:`);
}

export class ClassRun {
  /** Why it stopped, if the teacher did not stop it. */
  problem?: Text;
  private readonly cells = new Map<number, Cell>();
  private isStopped = false;

  /** `onStudent` is called as each check begins and ends, and has the row if the check was finished. */
  constructor(
    private readonly group: Pick<OpenClass, 'id' | 'desk' | 'setUp' | 'rows'>,
    private readonly onStudent: (student: number, checked?: Row) => void,
  ) {}

  get isRunning(): boolean {
    return !this.isStopped && this.cells.size > 0;
  }

  isChecking(student: number): boolean {
    return this.cells.has(student);
  }

  start(): void {
    this.isStopped = false;
    this.problem = undefined;
    forgetCrashes(this.group.id);
    this.goOn();
  }

  stop(): void {
    this.isStopped = true;
    this.abandon();
  }

  /** Ends the checks under way, or only the outdated ones. Those that are still needed begin again. */
  abandon(isOutdated: (student: number) => boolean = () => true): void {
    for (const [student, cell] of this.cells) if (isOutdated(student)) cell.stop();
  }

  goOn(): void {
    for (const row of this.group.rows.values()) {
      if (this.isStopped || this.cells.size >= atOnce) return;
      if (!row.isUnchecked || this.cells.has(row.student)) continue;
      // A program that filled the memory would take the tab down at every visit, so it waits for `start`.
      if (recall(underWayKey(this.group.id, row)) === undefined) void this.examine(row);
    }
  }

  private async examine(row: Row): Promise<void> {
    const { student } = row;
    const key = underWayKey(this.group.id, row);
    underWay.add(key);
    remember(key, '');
    const cell = new Cell(this.group.desk);
    this.cells.set(student, cell);
    this.onStudent(student);
    let checked: Row | undefined;
    try {
      checked = await cell.examine(this.group.setUp, student);
      if (this.group.rows.has(student)) this.group.rows.set(student, checked);
    } catch (error) {
      const failure = failureOf(error);
      if (failure && this.group.rows.has(student)) {
        this.problem = failure.text;
        this.stop();
      }
    }
    underWay.delete(key);
    forget(key);
    this.cells.delete(student);
    this.goOn();
    this.onStudent(student, checked);
  }
}
