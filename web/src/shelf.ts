// A list of things that this browser keeps. Deleting one can be undone.
import { button, el, fill, icon } from './dom';
import type { Child } from './dom';
import type { Text } from './protocol';
import { noteScreenChange } from './taps';
import { dateOf, joined, words } from './words';

const firstShown = 6;

export interface Shelved<Item> {
  game: string;
  title: Text;
  about: Child[];
  /** The small print, before the date. */
  notes: Text[];
  /** The item as it is stored now, since another tab may have changed or deleted it. */
  latest(): Item | undefined;
  /** The first is the main one. */
  actions: [label: Text, act: (item: Item) => void][];
  remove(item: Item): void;
  restore(item: Item): void;
  /** Called once it has been deleted, or brought back. */
  onChange?: () => void;
}

export function shelfRow<Item extends { time: number }>(listed: Item, shelved: Shelved<Item>): HTMLElement {
  let item = listed;
  const change = (...children: Node[]) => {
    noteScreenChange();
    element.style.minHeight = `${element.getBoundingClientRect().height}px`; // so that the next rows stay put
    fill(element, ...children);
    element.querySelector('button')?.focus({ preventScroll: true });
    shelved.onChange?.();
  };
  const restore = () => {
    shelved.restore(item);
    change(about, tools);
  };
  const showDeleted = () =>
    change(el('p', {}, words.deleted(shelved.title)), button({}, restore, icon('undo'), words.undo));
  const remove = () => {
    shelved.remove(item);
    showDeleted();
  };
  const buttons = [...shelved.actions, [words.delete, remove] as const].map(([label, act], index) => {
    const press = () => {
      const latest = shelved.latest();
      if (latest) act((item = latest));
      else showDeleted();
    };
    return button(index === 0 ? {} : { class: 'quiet' }, press, label);
  });
  const small = el('small', {}, joined([...shelved.notes, dateOf(item.time)], ' · '));
  const about = el('p', {}, el('b', {}, shelved.title), ...shelved.about, small);
  const tools = el('div', { class: 'tools' }, ...buttons);
  const element = el('li', { 'data-game': shelved.game }, about, tools);
  return element;
}

/** Each row is made only when it is shown. */
export function shelfList(rows: (() => HTMLElement)[]): HTMLElement {
  const made = (some: typeof rows) => some.map((row) => row());
  const shown = el('ul', {}, ...made(rows.slice(0, firstShown)));
  const showRest = () => {
    noteScreenChange();
    shown.append(...made(rows.slice(firstShown)));
    shown.children[firstShown]?.querySelector('button')?.focus();
    more.remove();
  };
  const more = button({ class: 'quiet' }, showRest, words.showAll(rows.length));
  return el('div', { class: 'kept' }, shown, rows.length > firstShown && more);
}

export function shelf(heading: Text, rows: (() => HTMLElement)[]): Child {
  return (
    rows.length > 0 &&
    el('section', { class: 'card shelf', 'aria-label': heading }, el('h2', {}, heading), shelfList(rows))
  );
}
