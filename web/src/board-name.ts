// The name of the board in the editor, and the button that keeps a copy of it.
import { longestName } from './board-keeper';
import { button, el, icon } from './dom';
import type { Child } from './dom';
import type { Form } from './form';
import { nameOf } from './kept-boards';
import { inEachLanguage, read } from './language';
import type { GameInfo } from './protocol';
import { noteScreenChange } from './taps';
import { words } from './words';

export function nameField(game: GameInfo, form: Form): Child {
  const { keeper } = form;
  if (!keeper) return undefined;
  const input = el('input', { name: 'own-name', autocomplete: 'off', maxlength: String(longestName) });
  const show = () => {
    const { board } = keeper;
    if (input.value.trim() !== (board?.name ?? '')) input.value = board?.name ?? '';
    input.placeholder = read(board ? nameOf(game, { ...board, name: '' }) : words.notKeptYet);
  };
  input.addEventListener('input', () => {
    keeper.rename(form.values, input.value.trim());
    form.refresh();
  });
  const copy = () => {
    noteScreenChange();
    keeper.copy(form.values);
    form.refresh();
  };
  form.onChange(show);
  inEachLanguage(input, show);
  return el(
    'div',
    { class: 'fields own-name' },
    el('label', { class: 'field' }, el('span', {}, words.keptAs), input),
    button({ class: 'quiet' }, copy, icon('copy'), words.keepCopy),
  );
}
