// Follows a finger or the mouse across the parts of a picture that have a `data-answer`.
const sampleDistance = 3;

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
  picture.addEventListener('pointerdown', (press) => {
    const place = answerOf(press.target);
    if (last || place === undefined || press.button !== 0 || !listener.isReady()) return;
    picture.setPointerCapture(press.pointerId); // the picture inside may be redrawn meanwhile
    last = press;
    listener.moved((places = [place]));
  });
  picture.addEventListener('pointermove', (move) => {
    if (last?.pointerId !== move.pointerId) return;
    // A quick hand crosses several places between two events.
    const [across, down] = [move.clientX - last.clientX, move.clientY - last.clientY];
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
  const end = ({ pointerId, type }: PointerEvent) => {
    if (last?.pointerId !== pointerId) return;
    last = undefined;
    listener.ended(type === 'pointerup' ? places : []);
  };
  picture.addEventListener('pointerup', end);
  picture.addEventListener('pointercancel', end);
}
