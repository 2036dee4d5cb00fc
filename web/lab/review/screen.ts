// The review: one student at a time, over the teacher's screen.
import { failureOf } from '../../src/core';
import { button, el, fill, icon } from '../../src/dom';
import { isTap, noteScreenChange } from '../../src/taps';
import { joined, verbatim } from '../../src/words';
import type { Row } from '../protocol';
import type { OpenClass } from '../teacher/open-class';
import { labWords } from '../words';
import { ReviewOrder, waits } from './order';
import { StudentReview } from './student';
import { reviewWords } from './words';

const steps: Record<string, number | undefined> = { n: 1, p: -1, arrowright: 1, arrowleft: -1 };
// A mark has no letters, so they go on being commands in its field.
const takesLetters = 'textarea, input:not([type], [name=mark]), .editable';
const takesArrows = 'input, .code, .listing, .wide';

export class ReviewScreen {
  private readonly dialog: HTMLDialogElement;
  private readonly name = el('h2', { tabindex: '-1' });
  private readonly points = el('b', { class: 'points' });
  private readonly place = el('p');
  private readonly problem = el('p', { class: 'problem', role: 'alert' });
  private readonly trouble = el('p', { role: 'alert' });
  private readonly troubleBox: HTMLElement;
  // The page's own announcer is silent behind a dialog.
  private readonly announcer = el('p', { class: 'unseen', role: 'status' });
  private readonly body = el('div', { class: 'review-place' });
  private readonly fields = el('div');
  private readonly previous = this.stepButton(-1, { 'aria-keyshortcuts': 'P' });
  private readonly next = this.stepButton(1, { class: 'primary', 'aria-keyshortcuts': 'N Control+Enter' });
  private readonly order = new ReviewOrder(() => this.group.rows);
  private readonly listening = new AbortController();
  private present?: StudentReview;
  private at = 0;
  private queue = Promise.resolve();

  /** `rescue` downloads the record. `onClose` has the student who was last shown. */
  constructor(
    private readonly group: OpenClass,
    rescue: HTMLElement,
    private readonly onClose: (last: number) => void,
  ) {
    const close = button(
      { class: 'quiet' },
      () => this.leave(),
      icon('close'),
      el('span', { class: 'wide-only' }, labWords.close),
    );
    const toChecks = button({ class: 'to-checks' }, () => this.showChecks(), reviewWords.toChecks);
    fill(this.previous, icon('ArrowLeft'), el('span', { class: 'wide-only' }, reviewWords.previous));
    this.troubleBox = el('div', { class: 'trouble', hidden: '' }, this.trouble, rescue);
    this.dialog = el(
      'dialog',
      { class: 'card review', 'aria-label': reviewWords.review },
      el('div', { class: 'review-top' }, el('div', {}, this.name, this.place), this.points, close),
      el('div', {}, this.troubleBox, this.problem, this.announcer),
      this.body,
      el(
        'div',
        { class: 'review-bar' },
        this.fields,
        el('div', { class: 'moves' }, this.previous, toChecks, this.next),
        el('p', { class: 'help for-keys' }, reviewWords.keys),
      ),
    );
    // The focus may be on the page's body, once what had it has gone.
    addEventListener('keydown', (event) => this.takeKey(event), { signal: this.listening.signal });
    this.dialog.addEventListener('cancel', (event) => {
      event.preventDefault();
      this.leave();
    });
    // A browser closes it without asking at a second Esc.
    this.dialog.addEventListener('close', () => this.dismiss());
  }

  /** Begins at that student, or else at the first who waits. */
  open(parent: HTMLElement, student = this.order.at(0)): void {
    parent.appendChild(this.dialog).showModal();
    this.enqueue(() => this.goTo(student, true));
  }

  /** Shows what has changed in the class. Without `changed`, anything may have. */
  show(changed?: Row[]): void {
    this.order.update();
    this.showPlace();
    this.present?.together.show();
    if (!changed || changed.some(({ student }) => student === this.present?.student))
      this.enqueue(() => this.refresh());
  }

  /** Closes it now. What was typed is saved, or else kept for the next time. */
  dismiss(): void {
    if (!this.dialog.isConnected) return;
    this.listening.abort();
    void this.present?.save();
    this.present?.close();
    this.dialog.close();
    this.dialog.remove();
    this.onClose(this.present?.student ?? -1);
  }

  private stepButton(step: number, attributes: Record<string, string>): HTMLElement {
    return button(attributes, (click) => this.move(step, isTap(click), true));
  }

  private enqueue(task: () => Promise<void>): void {
    this.queue = this.queue
      .then(() => (this.dialog.isConnected ? task() : undefined))
      .catch((error: unknown) => this.showProblem(error));
  }

  private showProblem(error: unknown): void {
    fill(this.problem, failureOf(error)?.text);
  }

  private takeKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const key = event.key.toLowerCase();
    if (target.closest('.question') || event.altKey || event.isComposing) return;
    // Esc is how the keyboard gets out of the editor.
    if (key === 'escape' && target.closest('.editable')) return event.preventDefault();
    if (event.defaultPrevented && target.closest('.editable')) return;
    const step = steps[key];
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'enter') return;
      this.move(event.shiftKey ? -1 : 1, false, !event.repeat);
    } else if (target.closest(takesLetters) || (key.startsWith('arrow') && target.closest(takesArrows))) {
      return;
    } else if (step) {
      this.move(step, false, false);
    } else if (key === 'm' || key === 'c') {
      const input = this.present?.fields.inputs[key === 'm' ? 'mark' : 'comment'];
      input?.focus();
      if (key === 'm') input?.select();
    } else {
      return;
    }
    event.preventDefault();
  }

  private showChecks(): void {
    this.present?.decision.scrollIntoView();
    this.present?.decision.focus({ preventScroll: true });
  }

  private leave(): void {
    this.enqueue(async () => {
      const isSaved = await (this.present?.save() ?? true);
      if (isSaved || this.group.desk.hasEnded) this.dismiss();
    });
  }

  /** A step past the last student ends the review only if it `mayEnd`, which a key that is held down may not. */
  private move(step: number, focusesName: boolean, mayEnd: boolean): void {
    this.present?.fields.lock(true);
    this.enqueue(async () => {
      try {
        if (!(await this.present?.save())) return;
        const student = this.order.at(this.at + step);
        if (student !== undefined || (step > 0 && mayEnd)) await this.goTo(student, focusesName);
      } finally {
        this.present?.fields.lock(false);
      }
    });
  }

  private async goTo(student: number | undefined, focusesName: boolean): Promise<void> {
    if (student === undefined) return this.dismiss();
    const review = await this.group.desk.call('review', { student });
    const row = this.group.rows.get(student);
    if (!row || !this.dialog.isConnected) return;
    const focused = document.activeElement;
    const wasInMark = focused === this.present?.fields.inputs.mark;
    this.present?.close();
    const fellows = () => this.order.groupOf(student);
    const present = (this.present = new StudentReview(this.group, row, fellows, (error) =>
      this.showProblem(error),
    ));
    fill(this.name, row.name);
    fill(this.problem);
    fill(this.body, present.element);
    fill(this.fields, present.fields.element);
    present.show(review, row);
    this.showPlace();
    if (focusesName || !(wasInMark || focused?.isConnected)) this.name.focus();
    else if (wasInMark) present.fields.inputs.mark.select();
    fill(this.announcer, joined([row.name, row.points, row.reason], '. '));
    noteScreenChange();
    // What was typed and refused the last time is refused again, at its field.
    await present.fields.saveAll();
  }

  private async refresh(): Promise<void> {
    const { present } = this;
    if (!present) return;
    const { student } = present;
    if (!this.group.rows.has(student))
      return this.goTo(this.order.at(Math.min(this.at, this.order.size - 1)), true);
    const review = await this.group.desk.call('review', { student });
    const row = this.group.rows.get(student);
    if (row) present.show(review, row);
  }

  private showPlace(): void {
    const { trouble } = this.group;
    if (this.troubleBox.hidden !== !trouble) fill(this.trouble, trouble);
    this.troubleBox.hidden = !trouble;
    const row = this.present && this.group.rows.get(this.present.student);
    if (!row) return;
    this.at = this.order.visit(row.student);
    const unchecked = this.group.count(({ isUnchecked }) => isUnchecked);
    const counts = [
      ...(row.id ? [verbatim(`ID ${row.id}`)] : []),
      reviewWords.place(this.at + 1, this.order.size),
      reviewWords.waiting(this.group.count(waits)),
    ];
    fill(this.place, joined(unchecked > 0 ? [...counts, reviewWords.unchecked(unchecked)] : counts, ' · '));
    fill(this.points, row.points);
    this.points.classList.toggle('warning', !row.isMarked);
    this.previous.setAttribute('aria-disabled', String(this.at === 0));
    const isLast = this.at === this.order.size - 1;
    fill(this.next, isLast ? reviewWords.finish : reviewWords.next, !isLast && icon('ArrowRight'));
  }
}
