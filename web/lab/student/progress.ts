// The list of things to build, and how far a program has come with it.
import { el } from '../../src/dom';
import type { Child } from '../../src/dom';
import type { Text } from '../../src/protocol';
import { joined, verbatim } from '../../src/words';
import type { Assignment, Progress } from '../protocol';
import { explained, prose, signs } from '../results';
import type { Leads } from '../results';
import { labWords } from '../words';
import { studentWords } from './words';

function line(sign: HTMLElement, { name, rule, points }: { name: Text; rule: Text; points: Text }): Child[] {
  return [
    sign,
    el('span', {}, el('b', {}, name), verbatim(' '), rule),
    el('span', { class: 'points' }, points),
  ];
}

export function thingsToBuild({ criteria, buildingOrder }: Assignment, howToWork: Text): HTMLElement {
  const items = buildingOrder
    .flatMap((place) => criteria[place] ?? [])
    .map((criterion, place) =>
      el(
        'li',
        { 'data-outcome': 'skipped' },
        el('div', {}, ...line(el('b', { class: 'sign' }, verbatim(place + 1)), criterion)),
      ),
    );
  return el(
    'div',
    { class: 'to-build' },
    el('h2', {}, studentWords.toBuild),
    el('p', { class: 'help' }, howToWork),
    el('ol', { class: 'build-list', 'aria-label': labWords.checks }, ...items),
  );
}

function checkItem(check: Progress['checks'][number], isNext: boolean, leads: Leads): HTMLElement {
  const { outcome, result, explanation } = check;
  const parts = line(
    el('b', { class: 'sign', role: 'img', 'aria-label': result }, verbatim(signs[outcome])),
    check,
  );
  if (!explanation || isNext) return el('li', { 'data-outcome': outcome }, el('div', {}, ...parts));
  const why = el('div', { class: 'explanation' }, ...explained(explanation, leads));
  return el('li', { 'data-outcome': outcome }, el('details', {}, el('summary', {}, ...parts), why));
}

export class ProgressView {
  readonly element: HTMLElement;
  readonly heading: HTMLElement;
  /** For a screen reader. */
  readonly summary: Text[];

  /** `way` follows the next thing to do. */
  constructor({ points, share, checks, next, isBlocked, preface }: Progress, leads: Leads, ...way: Child[]) {
    const done = checks.filter(({ outcome }) => outcome === 'pass').map(({ name }) => name);
    const todo = next === null ? undefined : checks[next];
    const works =
      share >= 1 && checks.every(({ explanation }) => !explanation)
        ? studentWords.allDone
        : done.length > 0
          ? studentWords.works(joined(done, ', '))
          : studentWords.nothingWorks;
    const goal = !todo
      ? []
      : isBlocked
        ? [studentWords.getItRunning]
        : [studentWords.next(todo.name), todo.rule];
    this.summary = [points, works, ...goal];
    this.heading = el('h2', { class: share >= 1 ? 'verdict full' : 'verdict', tabindex: '-1' }, points);
    this.element = el(
      'div',
      { class: 'results' },
      this.heading,
      el('progress', { value: String(share), 'aria-label': points }),
      el('p', { class: 'works' }, works),
      done.length > 0 &&
        checks.some(({ outcome }) => outcome === 'unknown') &&
        el('p', { class: 'help' }, studentWords.mayRise),
      todo?.explanation &&
        el(
          'div',
          { class: 'explanation next' },
          el('h3', {}, goal[0]),
          goal[1] && el('p', { class: 'rule' }, goal[1]),
          ...explained(todo.explanation, leads),
        ),
      ...way,
      el('h3', {}, studentWords.everything),
      el(
        'ol',
        { class: 'build-list', 'aria-label': labWords.checks },
        ...checks.map((check) => checkItem(check, check === todo, leads)),
      ),
      prose(preface),
    );
  }
}
