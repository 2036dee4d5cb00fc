// The checks with their points, each of which the teacher can settle.
import { button, el, fill } from '../../src/dom';
import { joined, verbatim } from '../../src/words';
import type { Change, Review, StudentReport } from '../protocol';
import { signs } from '../results';
import { labWords } from '../words';
import { reviewWords } from './words';

type Check = StudentReport['checks'][number];
type Settle = (checks: NonNullable<Change['checks']>) => Promise<void>;

const choices = ['checker', 'pass', 'fail'] as const;

class CheckRow {
  readonly element = el('li');
  private readonly sign = el('b', { class: 'sign', 'aria-hidden': 'true' });
  private readonly result = el('span', { class: 'unseen' });
  private readonly automatic = el('span', { 'aria-hidden': 'true' });
  private readonly points = el('span', { class: 'points' });
  private readonly inputs: HTMLInputElement[];

  constructor({ name, rule }: Check, settle: Settle) {
    this.inputs = choices.map((value) => {
      const input = el('input', { type: 'radio', name: `check-${name.en}`, value });
      input.addEventListener('change', () => void settle({ [name.en]: value === 'checker' ? null : value }));
      return input;
    });
    const labels = choices.map((choice, place) =>
      el(
        'label',
        {},
        this.inputs[place],
        reviewWords.choices[choice],
        choice === 'checker' && this.automatic,
      ),
    );
    fill(
      this.element,
      this.sign,
      el('span', {}, el('b', {}, name), verbatim(' '), rule, this.result),
      this.points,
      el('div', { class: 'choices', role: 'radiogroup', 'aria-label': name }, ...labels),
    );
  }

  show({ name, outcome, result, points }: Check, review: Review, place: number): void {
    const settled = review.checks[name.en];
    const automatic = review.automatic.checks[place] ?? outcome;
    this.element.dataset.outcome = outcome;
    fill(this.sign, verbatim(signs[outcome]));
    fill(
      this.result,
      settled ? joined([result, reviewWords.checkerSaid(reviewWords.outcomes[automatic])], ' · ') : result,
    );
    fill(this.automatic, verbatim(signs[automatic]));
    fill(this.points, points);
    for (const input of this.inputs) input.checked = input.value === (settled ?? 'checker');
  }
}

export class Checks {
  readonly element: HTMLElement;
  private readonly list = el('ul', { class: 'checks', 'aria-label': labWords.checks });
  private readonly forAll: HTMLElement;
  private rows = new Map<string, CheckRow>();
  private unknown: string[] = [];

  constructor(private readonly settle: Settle) {
    const all = (verdict: 'pass' | 'fail') => () =>
      void settle(Object.fromEntries(this.unknown.map((name) => [name, verdict])));
    this.forAll = el(
      'div',
      { class: 'actions' },
      button({}, all('pass'), reviewWords.passUnknown),
      button({}, all('fail'), reviewWords.failUnknown),
    );
    this.element = el('div', { class: 'settling' }, this.forAll, this.list);
  }

  show(review: Review): void {
    const { checks } = review.report;
    const names = checks.map(({ name }) => name.en);
    if (names.join() !== [...this.rows.keys()].join()) {
      this.rows = new Map(checks.map((check) => [check.name.en, new CheckRow(check, this.settle)]));
      fill(this.list, ...[...this.rows.values()].map(({ element }) => element));
    }
    checks.forEach((check, place) => this.rows.get(check.name.en)?.show(check, review, place));
    this.unknown = review.unknown;
    this.forAll.hidden = this.unknown.length === 0;
  }
}
