// Ignores the second half of a double tap if the first half changed the screen, as it would hit something that the
// player has not seen yet.
const doubleTapTime = 300;
const doubleTapReach = 30;

let lastTap: MouseEvent | undefined;
let hasChanged = false;

/** Call it when the same place on the screen is about to mean something else. */
export function noteScreenChange(): void {
  hasChanged = true;
}

/** False for the click that Enter or Space causes on a button. */
export function isTap(click: MouseEvent): boolean {
  return click.detail > 0;
}

function repeatsLastTap({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!lastTap || timeStamp - lastTap.timeStamp > doubleTapTime) return false;
  return Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < doubleTapReach;
}

export function dropDoubleTaps(): void {
  const judge = (click: MouseEvent) => {
    if (!isTap(click)) return;
    if (hasChanged && repeatsLastTap(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      lastTap = click;
      hasChanged = false;
    }
  };
  document.addEventListener('click', judge, { capture: true });
}
