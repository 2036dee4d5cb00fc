import { Core } from './core';
import { button, el, fill } from './dom';
import type { Opening } from './protocol';
import { words } from './words';

const dialogDelay = 600;

let opening: Core | undefined;
let spare: Core | undefined;

/** A shared core for short calls. The next match takes it over, which is faster than starting a new one. */
export function idleCore(): Core {
  if (!spare || spare.hasEnded) spare = new Core();
  return spare;
}

export function cancelOpening(): void {
  opening?.stop();
}

/** Opens a match in a core of its own. If that takes more than a moment, shows the progress and offers to cancel. */
export async function openMatch(open: (core: Core) => Promise<Opening>): Promise<[Core, Opening]> {
  cancelOpening();
  const core = (opening = idleCore());
  spare = undefined;
  const progress = el('progress', { 'aria-label': words.opening });
  const doing = el('p', {}, words.opening);
  const cancel = button({}, () => core.stop(), words.cancel);
  const dialog = el('dialog', { class: 'card', 'aria-label': words.opening }, doing, progress, cancel);
  dialog.addEventListener('cancel', () => core.stop());
  const timer = setTimeout(() => document.body.appendChild(dialog).showModal(), dialogDelay);
  core.onNews = ({ share }) => {
    progress.value = share;
    fill(doing, words.preparing);
  };
  try {
    return [core, await open(core)];
  } catch (error) {
    core.stop();
    throw error;
  } finally {
    if (opening === core) opening = undefined;
    clearTimeout(timer);
    dialog.close();
    dialog.remove();
  }
}
