// The order of a review. What lies behind the teacher never moves, and ahead the work that waits comes first.
import type { Row } from '../protocol';

/** Whether it waits for the teacher, and not for the checker. */
export const waits = (row: Row) => !row.isUnchecked && row.reason.en !== '';

export class ReviewOrder {
  private students: number[] = [];
  /** How many at the front keep their places. */
  private fixed = 0;
  /** Each student's group when they last waited, since a decision takes them out of it. */
  private readonly groups = new Map<number, string>();

  constructor(private readonly rows: () => Map<number, Row>) {
    this.update();
  }

  get size(): number {
    return this.students.length;
  }

  at(place: number): number | undefined {
    return this.students[place];
  }

  /** Gives that student's place, which stays from now on. */
  visit(student: number): number {
    const place = this.students.indexOf(student);
    this.fixed = Math.max(this.fixed, place + 1);
    return place;
  }

  /** The others who wait, or waited, for the same reason. */
  groupOf(student: number): Row[] {
    const group = this.groups.get(student);
    const isFellow = (row: Row) => row.student !== student && this.groups.get(row.student) === group;
    return group === undefined ? [] : [...this.rows().values()].filter(isFellow);
  }

  /** Takes in who has joined, left, been checked or been settled. */
  update(): void {
    const rows = this.rows();
    for (const row of rows.values()) if (waits(row)) this.groups.set(row.student, row.group);
    const behind = this.students.slice(0, this.fixed).filter((student) => rows.has(student));
    const seen = new Set(behind);
    const ahead = [...rows.values()].filter(({ student }) => !seen.has(student));
    // Groups keep the order in which they first appeared, but the one that the teacher is in goes on.
    const present = this.groups.get(behind.at(-1) ?? -1);
    const ranks = [...new Set([present, ...this.groups.values()])];
    const rank = (row: Row) => (waits(row) ? ranks.indexOf(row.group) : ranks.length);
    this.students = [...behind, ...ahead.sort((a, b) => rank(a) - rank(b)).map(({ student }) => student)];
    this.fixed = behind.length;
  }
}
