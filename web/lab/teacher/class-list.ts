// The students of the open class. Only the rows that have changed are drawn again.
import { button, el, fill } from '../../src/dom';
import { paragraph } from '../../src/report';
import { joined, verbatim } from '../../src/words';
import type { Row } from '../protocol';
import { labWords } from '../words';
import type { OpenClass } from './open-class';
import { teacherWords } from './words';

class Item {
  readonly element = el('li');
  readonly name: HTMLElement;
  private readonly file = el('small');
  private readonly points = el('b', { class: 'points' });
  private readonly about = el('div', { class: 'about' });
  private shown = '';

  constructor(onOpen: () => void) {
    this.name = button({ class: 'name' }, onOpen);
    fill(this.element, el('div', {}, this.name, this.file), this.points, this.about);
  }

  show(row: Row, isChecking: boolean): void {
    const shown = JSON.stringify([row, isChecking]);
    if (shown === this.shown) return;
    this.shown = shown;
    const { isUnchecked, isMarked, reason } = row;
    this.element.dataset.standing = isMarked ? 'marked' : 'unmarked';
    fill(this.name, row.name);
    fill(this.file, joined([row.file, verbatim(row.id)], ' · '));
    fill(this.points, (isMarked || !isUnchecked) && row.points);
    fill(
      this.about,
      !isUnchecked && reason.en !== '' && el('b', { class: 'tag waits' }, reason),
      row.isDecided && el('b', { class: 'tag' }, teacherWords.decided),
      paragraph(!isUnchecked ? row.comment : isChecking ? labWords.checking : teacherWords.unchecked),
    );
  }
}

export class ClassList {
  readonly element = el('ul', { class: 'class-list', 'aria-label': teacherWords.theStudents });
  private items = new Map<number, Item>();

  constructor(private readonly onOpen: (student: number) => void) {}

  /** Without `changed`, shows all the rows. */
  show(open: OpenClass | undefined, changed?: Row[]): void {
    if (!changed) this.arrange([...(open?.rows.keys() ?? [])]);
    for (const row of changed ?? open?.rows.values() ?? [])
      this.items.get(row.student)?.show(row, open?.run.isChecking(row.student) ?? false);
  }

  focus(student: number): void {
    this.items.get(student)?.name.focus();
  }

  private arrange(students: number[]): void {
    if (students.join() === [...this.items.keys()].join()) return;
    const itemOf = (student: number) => this.items.get(student) ?? new Item(() => this.onOpen(student));
    this.items = new Map(students.map((student) => [student, itemOf(student)]));
    fill(this.element, ...[...this.items.values()].map(({ element }) => element));
  }
}
