// A tap belongs to the moment that it was made for. The second half of a double tap comes before anybody could have
// seen what the first half did, so it is dropped if the first has changed what lies under the finger.
const doubleTapTime = 300;
const doubleTapReach = 30;

let lastTap: MouseEvent | undefined;
let hasChanged = false;

/** Call it when the same place on the screen is about to mean something else. */
export function newMoment(): void {
  hasChanged = true;
}

/** A button that was pressed with a key gives a click too. */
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
