import { failureOf } from './core';
import { button, el, fill, icon } from './dom';
import { read } from './language';
import type { Text } from './protocol';
import { keepInPlace } from './steady';
import { joined, verbatim, words } from './words';

export const noticeBoard = el('div', { class: 'notices', role: 'alert' });
export const announcer = el('div', { class: 'unseen', role: 'log' });

/** Stays at the top of the screen until it is dismissed or the screen changes. */
export function notify(text: Text): void {
  const dismiss = button(
    { class: 'quiet', 'aria-label': words.dismiss },
    () => fill(noticeBoard),
    icon('close'),
  );
  fill(noticeBoard, el('div', { class: 'notice' }, el('p', {}, text), dismiss));
}

/** For a notice that comes while the player is tapping. */
export function interrupt(text: Text): void {
  keepInPlace(noticeBoard.nextElementSibling ?? noticeBoard, () => notify(text));
}

export function notifyOf(error: unknown, ...context: Text[]): void {
  const failure = failureOf(error);
  if (!failure) return;
  const field = failure.field?.en ? [words.inField(failure.field, failure.setting)] : [];
  notify(joined([...context, ...field, failure.text]));
}

/** For screen readers. A new element each time, so that the same words twice are heard twice. */
export function announce(...texts: Text[]): void {
  const sentences = texts.map(read).filter(Boolean);
  fill(
    announcer,
    el('p', {}, verbatim(sentences.map((one) => (/[.!?…]$/.test(one) ? one : `${one}.`)).join(' '))),
  );
}
