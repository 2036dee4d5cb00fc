// The name of the board in the editor, and the button that keeps a copy of it.
import { longestName } from './board-keeper';
import type { BoardKeeper } from './board-keeper';
import { button, el, icon } from './dom';
import { nameOf } from './kept-boards';
import { inEachLanguage, read } from './language';
import type { GameInfo } from './protocol';
import { noteScreenChange } from './taps';
import { words } from './words';

export function nameField(game: GameInfo, keeper: BoardKeeper): HTMLElement {
  const input = el('input', { name: 'own-name', autocomplete: 'off', maxlength: String(longestName) });
  const show = () => {
    const { board } = keeper;
    if (input.value.trim() !== (board?.name ?? '')) input.value = board?.name ?? '';
    input.placeholder = read(board ? nameOf(game, { ...board, name: '' }) : words.notKeptYet);
  };
  input.addEventListener('input', () => keeper.rename(input.value.trim()));
  const copy = () => {
    noteScreenChange();
    const name = keeper.board?.name;
    keeper.copy(name ? read(words.copyOf(name)) : '');
  };
  keeper.onChange(show);
  inEachLanguage(input, show);
  return el(
    'div',
    { class: 'fields own-name' },
    el('label', { class: 'field' }, el('span', {}, words.keptAs), input),
    button({ class: 'quiet' }, copy, icon('copy'), words.keepCopy),
  );
}
