// The classes that the browser keeps, in IndexedDB. A change of this format needs a migration and a new fixture.
import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase } from 'idb';

/** What the list of classes shows. */
export interface Heading {
  id: string;
  exercise: string;
  name: string;
  time: number;
  students: number;
  unmarked: number;
}

/** Texts by their keys. A part that was removed stays as an empty text, so that other tabs hear of it. */
export type Parts = Map<string, string>;

// Each write has the next `revision` of its class, by which a tab finds what it has not read.
interface Schema extends DBSchema {
  classes: { key: string; value: Heading & { revision: number } };
  parts: {
    key: [string, string];
    value: { id: string; key: string; text: string; revision: number };
    indexes: { revision: [string, number] };
  };
}

let connection: IDBPDatabase<Schema> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const disconnect = () => {
    connection?.close();
    connection = undefined;
  };
  return (connection ??= await openDB<Schema>('recreo-classes', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('classes', { keyPath: 'id' });
      fresh
        .createObjectStore('parts', { keyPath: ['id', 'key'] })
        .createIndex('revision', ['id', 'revision']);
    },
    blocking: disconnect,
    terminated: disconnect,
  }));
}

/** The newest first. Blocked storage has none. */
export async function keptClasses(exercise: string): Promise<Heading[]> {
  try {
    const all = await (await database()).getAll('classes');
    return all.filter((one) => one.exercise === exercise).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export async function deleteClass(id: string): Promise<void> {
  const transaction = (await database()).transaction(['classes', 'parts'], 'readwrite');
  await Promise.all([
    transaction.objectStore('classes').delete(id),
    // A list sorts after every text.
    transaction.objectStore('parts').delete(IDBKeyRange.bound([id], [id, []])),
    transaction.done,
  ]);
}

/** One tab's reading and writing of one class. */
export class StoredClass {
  private revision = 0;

  constructor(private isStored: boolean) {}

  /**
   * Writes `ours`, all or none, and gives the other parts that this tab has not read. It gives nothing if the class has
   * been deleted, and throws if the storage is full or blocked.
   */
  async exchange(heading: Heading, ours: Parts): Promise<Parts | undefined> {
    const { id } = heading;
    const transaction = (await database()).transaction(['classes', 'parts'], 'readwrite');
    transaction.done.catch(() => undefined); // whichever request failed reports it
    const [classes, parts] = [transaction.objectStore('classes'), transaction.objectStore('parts')];
    const [stored, unread] = await Promise.all([
      classes.get(id),
      parts.index('revision').getAll(IDBKeyRange.bound([id, this.revision], [id, Infinity], true)),
    ]);
    if (this.isStored && !stored) return undefined;
    const revision = (stored?.revision ?? 0) + (ours.size > 0 ? 1 : 0);
    const writes = [...ours].map(([key, text]) => parts.put({ id, key, text, revision }));
    const update = ours.size > 0 ? [classes.put({ ...heading, revision })] : [];
    await Promise.all([...writes, ...update, transaction.done]);
    this.revision = revision;
    this.isStored = revision > 0;
    return new Map(unread.filter(({ key }) => !ours.has(key)).map(({ key, text }) => [key, text]));
  }
}
