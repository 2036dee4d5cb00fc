// The games saved in this browser's storage. Each stays until the player deletes it.
import type { Settings } from './protocol';
import { forget, newId, recallAll, recallStrings, remember } from './storage';

const prefix = 'game:';
const stages = ['new', 'playing', 'quit', 'over'] as const;

export interface KeptGame {
  id: string;
  /** The link to its start. Many games may share one. */
  address: string;
  save: string;
  /** `quit` is the player's choice to stop early, which a saved game does not record. */
  stage: (typeof stages)[number];
  /** When it last changed. */
  time: number;
}

export function newGame(address: string, save: string): KeptGame {
  return { id: newId(), address, save, stage: 'new', time: Date.now() };
}

export function gameFrom(id: string, fields: Partial<Settings>): KeptGame | undefined {
  const { address, lines, time } = fields;
  const stage = stages.find((one) => one === fields.stage);
  if (address === undefined || lines === undefined || !stage) return undefined;
  return { id, address, save: lines, stage, time: Number(time) || 0 };
}

export function keptGame(id: string): KeptGame | undefined {
  return gameFrom(id, recallStrings(prefix + id));
}

/** Newest first. */
export function keptGames(): KeptGame[] {
  return recallAll(prefix)
    .flatMap(([id, fields]) => gameFrom(id, fields) ?? [])
    .sort((a, b) => b.time - a.time);
}

/**
 * False if it will not outlast a reload. The save is stored as `lines`, because the first version of the page
 * deletes all but 30 of the entries that have a field called `save`.
 */
export function writeGame({ id, address, save, stage, time }: KeptGame): boolean {
  return remember(prefix + id, JSON.stringify({ address, lines: save, stage, time: String(time) }));
}

/** Stores new moves. If another tab has stored different ones, `game` gets a new id, and the result is 'parted'. */
export function keepGame(game: KeptGame): 'kept' | 'parted' | 'unstored' {
  const stored = keptGame(game.id);
  const isAhead = !stored || game.save.startsWith(stored.save);
  if (!isAhead && stored.save.startsWith(game.save)) return 'kept';
  if (stored?.save === game.save && stored.stage === game.stage) return 'kept';
  if (!isAhead) game.id = newId();
  game.time = Date.now();
  return !writeGame(game) ? 'unstored' : isAhead ? 'kept' : 'parted';
}

export function deleteGame({ id }: KeptGame): void {
  forget(prefix + id);
}
