// localStorage, with a fallback in memory for when the browser blocks it or it is full.
import type { Settings } from './protocol';

const prefix = 'recreo:';
const unstored = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(prefix + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if it is only in memory. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(prefix + key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

export function forget(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

function storedKeys(): string[] {
  const found = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(prefix)) found.add(key.slice(prefix.length));
  } catch {
    // Then there are only the unstored ones.
  }
  return [...found];
}

export function forgetAll(start: string): void {
  for (const key of storedKeys()) if (key.startsWith(start)) forget(key);
}

/** Other pages of the same site share the storage, so nothing in it is trusted to have a shape. */
export function stringsIn(json = '{}'): Settings {
  try {
    const entries = Object.entries(JSON.parse(json) as object);
    return Object.fromEntries(
      entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
    );
  } catch {
    return {};
  }
}

export function recallStrings(key: string): Settings {
  return stringsIn(recall(key));
}

/** Each entry whose key begins with `start`, with the rest of its key. */
export function recallAll(start: string): [id: string, fields: Settings][] {
  return storedKeys()
    .filter((key) => key.startsWith(start))
    .map((key) => [key.slice(start.length), recallStrings(key)]);
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
