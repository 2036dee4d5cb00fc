// Work that arrives for a class that has students: whose it is, and whether it belongs there at all.
import { folded } from '../../src/address';
import { el, fill } from '../../src/dom';
import type { Arrival, Row } from '../protocol';
import { ask } from './question';
import { teacherWords } from './words';

/** Namesakes are told apart by their IDs, as the desk does. */
function choicesOf(rows: Row[]): string[] {
  return rows.map(({ name: { en: name }, id, student }) =>
    id && rows.some((other) => other.student !== student && other.name.en === name)
      ? `${name} (${id})`
      : name,
  );
}

/** It begins empty, which keeps the proposed name, since a browser offers only the names that contain what it holds. */
function nameField({ name, change }: Arrival, choices: string[]) {
  const input = el('input', { placeholder: name, list: 'class-names', autocomplete: 'off' });
  const effect = el('small', { 'aria-live': 'polite' });
  const known = () => choices.find((choice) => folded(choice) === folded(input.value.trim()));
  const typed = () => known() ?? input.value.trim();
  const explain = () => {
    const replaces = typed() === '' ? change === 'changed' : known() !== undefined;
    fill(effect, (replaces ? teacherWords.replacesWorkOf : teacherWords.joinsAs)(typed() || name));
    effect.classList.toggle('warning', replaces);
  };
  input.addEventListener('input', explain);
  explain();
  const label = el('label', { class: 'field' }, el('span', {}, teacherWords.authorOf(name)), input);
  return { element: el('li', {}, label, effect), name: typed };
}

/** Gives the names to enrol them with, or "apart" for a class of their own, or nothing to leave them out. */
export async function askAbout(
  parent: HTMLElement,
  arrivals: Arrival[],
  rows: Row[],
): Promise<string[] | 'apart' | undefined> {
  const isOtherClass =
    arrivals.length >= Math.max(2, rows.length / 2) && arrivals.every(({ change }) => change !== 'same');
  const choices = choicesOf(rows);
  const fields = arrivals.map((one) =>
    one.isIdentified || one.change === 'same' ? undefined : nameField(one, choices),
  );
  const names = () => fields.map((field) => field?.name() ?? '');
  if (!isOtherClass && !fields.some(Boolean)) return names();
  const changed = arrivals.filter(({ change }) => change === 'changed').length;
  const answers = [teacherWords.addToClass, teacherWords.startWithThese];
  const answer = await ask(
    parent,
    isOtherClass ? teacherWords.isItAnotherClass : teacherWords.whoseWork,
    isOtherClass ? answers.reverse() : answers,
    el(
      'p',
      {},
      isOtherClass ? teacherWords.looksOther(arrivals.length - changed, changed) : teacherWords.nameIt,
    ),
    el('ul', {}, ...fields.map((field) => field?.element)),
    el('datalist', { id: 'class-names' }, ...choices.map((label) => el('option', { value: label }))),
  );
  return answer && (answer === teacherWords.addToClass ? names() : 'apart');
}
