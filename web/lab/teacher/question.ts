import { button, el } from '../../src/dom';
import type { Child } from '../../src/dom';
import type { Text } from '../../src/protocol';
import { noteScreenChange } from '../../src/taps';
import { words } from '../../src/words';

/** Asks in a dialog, and gives the label that was chosen, or nothing for Cancel. Enter in a field takes the first. */
export function ask(
  parent: HTMLElement,
  question: Text,
  answers: Text[],
  ...body: Child[]
): Promise<Text | undefined> {
  const buttons = answers.map((label, place) =>
    el('button', { value: String(place), class: place === 0 ? 'primary' : '' }, label),
  );
  const cancel = button({}, () => dialog.close(), words.cancel);
  const form = el(
    'form',
    {},
    el('h2', {}, question),
    ...body,
    el('div', { class: 'actions' }, ...buttons, cancel),
  );
  const dialog = el('dialog', { class: 'card question', 'aria-label': question }, form);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.close((event.submitter as HTMLButtonElement).value);
  });
  noteScreenChange();
  parent.appendChild(dialog).showModal();
  (form.querySelector('input') ?? cancel).focus();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === '' ? undefined : answers[Number(dialog.returnValue)]);
    }),
  );
}
