// The mark and the comment, which stay in sight while the rest of a review scrolls.
import { Failure } from '../../src/core';
import { el, fill } from '../../src/dom';
import { read } from '../../src/language';
import type { Review, Row } from '../protocol';
import type { Typed } from './typed';
import { reviewWords } from './words';

const typingPause = 600;

export class Fields {
  readonly element: HTMLElement;
  readonly inputs = {
    mark: el('input', { name: 'mark', inputmode: 'decimal', autocomplete: 'off', enterkeyhint: 'done' }),
    comment: el('textarea', { name: 'comment', rows: '2' }),
  };
  private readonly markLabel = el('span');
  private readonly problem = el('p', { class: 'problem', role: 'alert', id: 'review-refusal' });
  private timer = 0;

  constructor(
    private readonly typed: Typed,
    private readonly onError: (error: unknown) => void,
  ) {
    const { mark, comment } = this.inputs;
    for (const field of ['mark', 'comment'] as const) {
      const input = this.inputs[field];
      input.value = typed.get(field) ?? '';
      input.addEventListener('input', () => typed.set(field, input.value));
      input.addEventListener('change', () => void this.save(field));
    }
    // A mark waits until it is whole, since the 1 of an 11 that is refused must not count.
    comment.addEventListener('input', () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.save('comment'), typingPause);
    });
    this.element = el(
      'div',
      { class: 'decision-fields' },
      this.problem,
      el('label', { class: 'field' }, this.markLabel, mark),
      el('label', { class: 'field' }, el('span', {}, reviewWords.comment), comment),
    );
  }

  show(review: Review, row: Row): void {
    fill(this.markLabel, reviewWords.mark(review.outOf));
    this.inputs.mark.placeholder = row.isMarked ? read(row.points) : '';
    for (const field of ['mark', 'comment'] as const) {
      const input = this.inputs[field];
      if (this.typed.get(field) === undefined && input.value.trim() !== review[field].trim())
        input.value = review[field];
    }
  }

  /** False if something was refused, which then has the focus. */
  async saveAll(): Promise<boolean> {
    clearTimeout(this.timer);
    const isSaved = (await Promise.all([this.save('comment'), this.save('mark')])).every(Boolean);
    this.element.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    return isSaved;
  }

  /** Drops what was typed and not saved. */
  discard(): void {
    for (const field of ['mark', 'comment'] as const) {
      this.typed.set(field, undefined);
      this.accept(field);
    }
  }

  /** While the next student is fetched, letters that are meant for them must not land here. */
  lock(isLocked: boolean): void {
    for (const input of Object.values(this.inputs)) input.readOnly = isLocked;
  }

  private accept(field: keyof Fields['inputs']): void {
    if (this.inputs[field].hasAttribute('aria-invalid')) fill(this.problem);
    this.inputs[field].removeAttribute('aria-invalid');
  }

  private async save(field: keyof Fields['inputs']): Promise<boolean> {
    try {
      await this.typed.save(field);
      this.accept(field);
      return true;
    } catch (error) {
      if (!(error instanceof Failure && error.setting === field)) {
        this.onError(error);
        return false;
      }
      fill(this.problem, error.text);
      this.inputs[field].setAttribute('aria-invalid', 'true');
      this.inputs[field].setAttribute('aria-describedby', this.problem.id);
      return false;
    }
  }
}
