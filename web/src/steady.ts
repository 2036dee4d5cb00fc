// Keeps the page from moving under a finger when something on it grows or shrinks.

function makeRoomToScroll(further = 0): void {
  document.body.style.minHeight = `${scrollY + further + document.documentElement.clientHeight}px`;
}

/** A page that gets shorter while it is scrolled near its end would otherwise slide down. */
export function keepScrollRoom(): void {
  document.addEventListener('pointerdown', () => makeRoomToScroll(), { capture: true });
}

export function scrollToTop(): void {
  document.body.style.minHeight = '';
  scrollTo(0, 0);
}

/** Scrolls by as much as `change` moves the element. */
export function keepInPlace(element: Element, change: () => void): void {
  const { top } = element.getBoundingClientRect();
  change();
  const moved = element.getBoundingClientRect().top - top;
  makeRoomToScroll(moved);
  scrollBy(0, moved);
}
