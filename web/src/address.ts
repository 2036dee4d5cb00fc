// The part of the URL after "#": "", "cops?rows=10&seed=7", "snakes/odds". Links are shared, so these forms stay.
import type { Settings } from './protocol';

export interface Address {
  game: string;
  /** Empty for a game that its settings start. */
  page: string;
  settings: Settings;
}

const otherNames = new Map([
  ['probabilidades', 'odds'],
  ['solve', 'odds'],
  ['resolver', 'odds'],
  ['simulacion', 'simulation'],
  ['retos', 'puzzles'],
]);

/** In lower case and without accents. */
export function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function partsOf(hash: string): [path: string, query: URLSearchParams] {
  const [path = '', ...query] = hash.replace(/^#/, '').split('?');
  // Unlike decodeURIComponent, this does not throw on a stray %.
  return [new URLSearchParams(`path=${path}`).get('path') ?? '', new URLSearchParams(query.join('?'))];
}

export function parseAddress(hash: string): Address {
  const [path, query] = partsOf(hash);
  const [game = '', ...rest] = folded(path).split('/');
  const page = rest.join('/');
  return { game, page: otherNames.get(page) ?? page, settings: Object.fromEntries(query) };
}

/** A setting that the address gives twice, with different values. */
export function contradictedSetting(hash: string): string | undefined {
  const [, query] = partsOf(hash);
  return [...query].find(([key, value]) => query.get(key) !== value)?.[0];
}

/** The same settings in any order give the same text. */
export function formatAddress({ game, page, settings }: Address): string {
  const query = new URLSearchParams(settings);
  query.sort();
  const text = query.toString().replace(/%2C|%3A|%2F/g, decodeURIComponent);
  return `#${game}${page && `/${page}`}${text && `?${text}`}`;
}

export function chosenFrom(settings: Settings, wanted: (key: string) => boolean): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => wanted(key)));
}
