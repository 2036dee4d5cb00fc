// Gives one student's decision to others whose work waits for the same reason.
import { button, el, fill } from '../../src/dom';
import type { Row } from '../protocol';
import { waits } from './order';
import { reviewWords } from './words';

export class Together {
  readonly element: HTMLDetailsElement;
  private readonly summary = el('summary');
  private readonly list = el('ul');
  private readonly outcome = el('p', { role: 'status' });
  private readonly items = new Map<number, { box: HTMLInputElement; points: HTMLElement }>();

  /** `give` says whether there was a decision to give. */
  constructor(
    private readonly fellows: () => Row[],
    private readonly give: (students: number[]) => Promise<boolean>,
    onError: (error: unknown) => void,
  ) {
    this.element = el(
      'details',
      { class: 'together' },
      this.summary,
      el('p', { class: 'help' }, reviewWords.aboutTogether),
      this.list,
      button({}, () => void this.settle().catch(onError), reviewWords.giveToThem),
      this.outcome,
    );
    this.element.addEventListener('toggle', () => this.show());
  }

  show(): void {
    const fellows = this.fellows();
    this.element.hidden = fellows.length === 0;
    fill(this.summary, reviewWords.sameReason(fellows.length));
    if (!this.element.open) return;
    for (const row of fellows) fill((this.items.get(row.student) ?? this.add(row)).points, row.points);
  }

  private add(row: Row) {
    const item = { box: el('input', { type: 'checkbox' }), points: el('span', { class: 'points' }) };
    item.box.checked = waits(row);
    this.list.append(el('li', {}, el('label', {}, item.box, el('span', {}, row.name), item.points)));
    this.items.set(row.student, item);
    return item;
  }

  private async settle(): Promise<void> {
    const students = this.fellows()
      .map(({ student }) => student)
      .filter((student) => this.items.get(student)?.box.checked);
    if (students.length === 0) return fill(this.outcome, reviewWords.nobodyChosen);
    fill(
      this.outcome,
      (await this.give(students)) ? reviewWords.givenTo(students.length) : reviewWords.decideFirst,
    );
  }
}
