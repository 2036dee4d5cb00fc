// A large board as the cells round one spot, beside an overview of the whole.
import { button, el, icon } from './dom';
import type { CloseUp, Spot } from './protocol';
import { words } from './words';

const smallestCell = 26;
const panStep = 4;

/** A phone that is held sideways. The styles have the same query. */
export const sideways = matchMedia('(orientation: landscape) and (max-height: 30rem)');

/** Whether a whole board's cells would be too small for a finger, or to hold their arrows. */
export function needsCloseUp({ rows, cols }: CloseUp): boolean {
  // Unlike innerHeight, this does not change as a phone hides its address bar.
  const { clientWidth, clientHeight } = document.documentElement;
  const room = sideways.matches ? clientHeight - 50 : 0.88 * Math.min(clientWidth, clientHeight - 160, 640);
  return room / Math.max(rows, cols) < smallestCell;
}

/** The cell that a tap on the overview points at. */
export function spotAt({ rows, cols, margin }: CloseUp, overview: SVGSVGElement, tap: MouseEvent): Spot {
  const { x, y } = new DOMPoint(tap.clientX, tap.clientY).matrixTransform(overview.getScreenCTM()?.inverse());
  const box = overview.viewBox.baseVal;
  return {
    row: Math.floor((rows * (y - box.y - margin)) / (box.height - 2 * margin)),
    col: Math.floor((cols * (x - box.x - margin)) / (box.width - 2 * margin)),
  };
}

export function panButtons(onPan: (by: Spot) => void): HTMLElement {
  const ways = [
    ['ArrowLeft', 0, -1],
    ['ArrowUp', -1, 0],
    ['ArrowDown', 1, 0],
    ['ArrowRight', 0, 1],
  ] as const;
  const buttons = ways.map(([arrow, down, across]) =>
    button(
      { 'aria-label': words.pan[arrow] },
      () => onPan({ row: down * panStep, col: across * panStep }),
      icon(arrow),
    ),
  );
  return el('div', { class: 'actions pans' }, ...buttons);
}
