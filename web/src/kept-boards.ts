// People's own boards and maps in this browser's storage. Each stays until it is deleted.
import { boardFieldOf, isSameBoard } from './fields';
import type { GameInfo, Settings, Text } from './protocol';
import { forget, newId, recallAll, recallStrings, remember, stringsIn } from './storage';
import { joined, verbatim } from './words';

const prefix = 'board:';

export interface KeptBoard {
  id: string;
  game: string;
  /** Empty until its maker gives one. */
  name: string;
  /** Tells apart those with no name. */
  number: number;
  /** What the form's fields hold for it. */
  values: Settings;
  /** Where the editor left its pieces, for a game that has any. */
  pieces: Settings;
  /** When it last changed. */
  time: number;
}

function checked(id: string, fields: Settings): KeptBoard | undefined {
  const { game, name = '', number, values, pieces, time } = fields;
  if (game === undefined || values === undefined) return undefined;
  const board = { id, game, name, values: stringsIn(values), pieces: stringsIn(pieces) };
  return { ...board, number: Number(number) || 1, time: Number(time) || 0 };
}

export function keptBoard(id: string): KeptBoard | undefined {
  return checked(id, recallStrings(prefix + id));
}

/** Newest first. */
export function keptBoards(game: GameInfo): KeptBoard[] {
  return recallAll(prefix)
    .flatMap(([id, fields]) => checked(id, fields) ?? [])
    .filter((board) => board.game === game.key)
    .sort((a, b) => b.time - a.time);
}

export function keptBoardsLike(game: GameInfo, values: Settings): KeptBoard[] {
  const field = boardFieldOf(game.fields.play);
  return field ? keptBoards(game).filter((board) => isSameBoard(field, board.values, values)) : [];
}

export function newBoard(game: GameInfo, values: Settings): KeptBoard {
  const number = 1 + Math.max(0, ...keptBoards(game).map((board) => board.number));
  return { id: newId(), game: game.key, name: '', number, values, pieces: {}, time: Date.now() };
}

export function nameOf(game: GameInfo, { name, number }: KeptBoard): Text {
  const usual = boardFieldOf(game.fields.play)?.board.name;
  return name || !usual ? verbatim(name) : joined([usual, verbatim(number)]);
}

/** False if it will not outlast a reload. */
export function writeBoard({ id, game, name, number, values, pieces, time }: KeptBoard): boolean {
  const settings = { values: JSON.stringify(values), pieces: JSON.stringify(pieces) };
  return remember(
    prefix + id,
    JSON.stringify({ game, name, number: String(number), time: String(time), ...settings }),
  );
}

export function deleteBoard({ id }: KeptBoard): void {
  forget(prefix + id);
}
