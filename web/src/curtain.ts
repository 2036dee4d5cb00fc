import { button, el } from './dom';
import { noteScreenChange } from './taps';
import { words } from './words';

/**
 * Covers the screen after a secret choice. Its button takes the pointer and the focus off the place that was
 * chosen, before the other player looks.
 */
export function drawCurtain(screen: HTMLElement): void {
  const open = () => {
    noteScreenChange();
    curtain.close();
  };
  const lift = button({ class: 'primary' }, open, words.passOn);
  const curtain = el(
    'dialog',
    { class: 'card curtain', 'aria-label': words.choiceHidden },
    el('h2', {}, words.choiceHidden),
    el('p', {}, words.beforePassing),
    lift,
  );
  screen.appendChild(curtain).showModal();
  curtain.addEventListener('close', () => curtain.remove());
}
