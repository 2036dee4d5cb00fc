// How a game of cops is drawn. The choice is remembered, separately for puzzles, whose default differs.
import type { Core } from './core';
import { button, icon } from './dom';
import { notifyOf } from './notices';
import type { Figure, Look, Opening, Settings } from './protocol';
import { recall, remember } from './storage';
import { words } from './words';

const keyOf = ({ frame }: Opening) => (frame.puzzle ? 'look:puzzles' : 'look');

/** Applies the remembered look, unless the link names one. */
export async function inPreferredLook(core: Core, opening: Opening, link: Settings): Promise<Opening> {
  const look = (['matrix', 'street'] as const).find((one) => one === recall(keyOf(opening)));
  if (!opening.look || !look || look === opening.look || 'look' in link) return opening;
  return { ...opening, look, frame: { ...opening.frame, figure: await core.call('look', { look }) } };
}

/** `redraw` is given the current position in the new look. */
export function lookSwitch(core: Core, opening: Opening, redraw: (figure: Figure) => void): HTMLElement {
  let look: Look | null = opening.look;
  const flip = () => {
    look = look === 'street' ? 'matrix' : 'street';
    remember(keyOf(opening), look);
    element.setAttribute('aria-pressed', String(look === 'street'));
    core.call('look', { look }).then(redraw, notifyOf);
  };
  const attributes = { class: 'quiet', 'aria-pressed': String(look === 'street') };
  const element = button(attributes, flip, icon('street'), words.streetLook);
  return element;
}
