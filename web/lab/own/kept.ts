// The teachers' own exercises that this browser has opened. They are in IndexedDB, as one may be larger than all of
// localStorage. A change of this format needs a migration.
import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase } from 'idb';
import { Failure } from '../../src/core';
import { fileName } from '../../src/files';
import { verbatim } from '../../src/words';
import type { Exercise, FiledExercise } from '../protocol';
import { includedExercise } from './lab-copy';
import { ownWords } from './words';

/** The one that came in this copy of the lab has no `time`. */
export type ListedExercise = FiledExercise & { time?: number };
type KeptExercise = FiledExercise & { time: number };

interface Schema extends DBSchema {
  exercises: { key: string; value: KeptExercise };
}

const longestName = 50;

/** For when the storage is full or blocked. */
const unstored = new Map<string, KeptExercise>();

async function withDatabase<Result>(
  use: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Schema>('recreo-exercises', 1, {
    upgrade: (fresh) => void fresh.createObjectStore('exercises', { keyPath: 'id' }),
  });
  return use(database).finally(() => database.close());
}

/** Other pages of the same site share the storage. The desk checks what is in the definition and the settings. */
function isWhole(value: unknown): value is KeptExercise {
  const { id, title, definition, settings, time } = (value ?? {}) as Partial<KeptExercise>;
  const texts = [id, title?.en, title?.es, definition];
  return (
    texts.every((text) => typeof text === 'string') && settings instanceof Object && typeof time === 'number'
  );
}

export async function keepExercise({ id, title, definition, settings }: FiledExercise): Promise<void> {
  const kept = { id, title, definition, settings, time: Date.now() };
  await withDatabase((database) => database.put('exercises', kept)).then(
    () => unstored.delete(id),
    () => unstored.set(id, kept),
  );
}

/** Whether a reload would lose it. */
export const isUnstored = (id: string) => unstored.has(id);

export async function forgetExercise(id: string): Promise<void> {
  if (!unstored.delete(id)) await withDatabase((database) => database.delete('exercises', id));
}

/** The newest first, and before them the one that came in this copy of the lab. */
export async function keptExercises(): Promise<ListedExercise[]> {
  const stored = await withDatabase((database) => database.getAll('exercises')).catch(() => []);
  const kept = [...unstored.values(), ...stored.filter(isWhole)].sort((a, b) => b.time - a.time);
  // If it is damaged, its own address says so, and the rest of the lab still works.
  const included = await includedExercise().catch(() => undefined);
  const all = included ? [included, ...kept] : kept;
  return all.filter(({ id }, place) => all.findIndex((one) => one.id === id) === place);
}

export async function keptExercise(id: string): Promise<FiledExercise> {
  const stored = await withDatabase((database) => database.get('exercises', id)).catch(() => undefined);
  const found = unstored.get(id) ?? (isWhole(stored) ? stored : await includedExercise());
  if (found?.id !== id) throw new Failure(ownWords.notHere);
  return found;
}

/** `own` is the catalogue's. */
export function ownExercise(own: Exercise, { id, title, definition }: FiledExercise): Exercise {
  return { ...own, id, title, definition, name: verbatim(fileName(title.en.slice(0, longestName))) };
}
