import { button, el, icon, isIcon } from './dom';
import { read } from './language';
import type { Control } from './protocol';
import { words } from './words';

export function pad(controls: Control[], onAnswer: (answer: string, click: MouseEvent) => void): HTMLElement {
  const inReadingOrder = [...controls].sort((a, b) => a.row - b.row || a.col - b.col);
  const buttons = inReadingOrder.map(({ answer, label, keys: [key], row, col, width }) => {
    const sign = isIcon(key.en) ? icon(key.en) : el('b', {}, key);
    const element = button(
      { class: 'primary' },
      (click) => onAnswer(answer, click),
      sign,
      el('span', {}, label),
    );
    element.style.gridArea = `${row + 1} / ${col + 1} / auto / span ${width}`;
    return element;
  });
  return el('div', { class: 'pad', role: 'group', 'aria-label': words.moves }, ...buttons);
}

export function helpButton(
  { answer, label, keys: [key] }: Control,
  onAnswer: (answer: string) => void,
): HTMLElement {
  const shortcut = el('kbd', { class: 'for-keys', 'aria-hidden': 'true' }, key);
  return button(
    { 'aria-keyshortcuts': key },
    () => onAnswer(answer),
    isIcon(answer) && icon(answer),
    label,
    shortcut,
  );
}

export function answerForKey(controls: Control[], pressed: string): string | undefined {
  return controls.find(({ keys }) => keys.some((key) => read(key).toLowerCase() === pressed.toLowerCase()))
    ?.answer;
}
