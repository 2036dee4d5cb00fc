// Follows a finger or the mouse across the parts of a picture that have a `data-answer`.
const sampleDistance = 3;
// A finger that moves sooner than this is scrolling, and one that lifts sooner has tapped.
const holdTime = 250;
const tapReach = 10;

export interface StrokeListener {
  /** Whether a press begins a stroke now, instead of a tap. */
  isReady(): boolean;
  /** The places so far, in order. A cancelled stroke ends with none. */
  moved(places: string[]): void;
  ended(places: string[]): void;
}

export function answerOf(target: EventTarget | null): string | undefined {
  return (target instanceof Element && target.getAttribute('data-answer')) || undefined;
}

export function followStrokes(picture: HTMLElement, listener: StrokeListener): void {
  let last: PointerEvent | undefined;
  let places: string[] = [];
  /** A finger that is down, and may yet tap, scroll or draw. */
  let undecided: PointerEvent | undefined;
  let timer = 0;
  let tapped: string[] = [];

  const end = (result: string[]) => {
    clearTimeout(timer);
    last = undecided = undefined;
    listener.ended(result);
  };
  // By the events' own clock, which is right even when the page is busy.
  const decide = (event: PointerEvent) => {
    if (undecided && event.timeStamp - undecided.timeStamp >= holdTime) undecided = undefined;
  };
  const stopScrolling = (event: Event) => {
    if (last && !undecided && event.cancelable) event.preventDefault();
  };
  picture.addEventListener('touchmove', stopScrolling, { passive: false });
  picture.addEventListener('contextmenu', (event) => last && event.preventDefault());

  picture.addEventListener('pointerdown', (press) => {
    const place = answerOf(press.target);
    tapped = [];
    if (last) return end([]); // a second finger zooms
    if (place === undefined || press.button !== 0 || !listener.isReady()) return;
    // The picture inside may be redrawn meanwhile, and a touch stays with the element that it began on.
    picture.setPointerCapture(press.pointerId);
    press.target?.addEventListener('touchmove', stopScrolling, { passive: false });
    last = press;
    places = [place];
    if (press.pointerType === 'mouse') return listener.moved(places);
    undecided = press;
    timer = setTimeout(() => listener.moved(places), holdTime);
  });
  picture.addEventListener('pointermove', (move) => {
    if (last?.pointerId !== move.pointerId) return;
    const [across, down] = [move.clientX - last.clientX, move.clientY - last.clientY];
    decide(move);
    if (undecided) return Math.hypot(across, down) > tapReach ? end([]) : undefined;
    // A quick hand crosses several places between two events.
    const samples = Math.ceil(Math.hypot(across, down) / sampleDistance);
    for (let sample = 1; sample <= samples; sample++) {
      const share = sample / samples;
      const place = answerOf(
        document.elementFromPoint(last.clientX + share * across, last.clientY + share * down),
      );
      if (place !== undefined && place !== places.at(-1)) places.push(place);
    }
    last = move;
    listener.moved(places);
  });
  picture.addEventListener('pointerup', (lift) => {
    if (last?.pointerId !== lift.pointerId) return;
    decide(lift);
    if (undecided) tapped = places;
    end(undecided ? [] : places);
  });
  picture.addEventListener('pointercancel', ({ pointerId }) => last?.pointerId === pointerId && end([]));
  // A touch that only stops the page from gliding has no click.
  picture.addEventListener('click', () => tapped.length > 0 && end(tapped.splice(0)));
}
