// Brings what earlier versions of the page stored into today's form. What there is no room for stays as it was.
import { formatAddress, parseAddress } from './address';
import { chooseBoard, storedDraft } from './drafts';
import { boardFieldOf, boardIn, builtInBoard, completed } from './fields';
import { gameFrom, writeGame } from './kept';
import { keptBoardsLike, newBoard, writeBoard } from './kept-boards';
import type { KeptBoard } from './kept-boards';
import type { GameInfo, Settings } from './protocol';
import { forget, newId, recall, recallAll, remember } from './storage';

/** The first version kept each game under its address. */
function migrateGames(): void {
  for (const [link, { save, stage, time }] of recallAll('#')) {
    const game = gameFrom(newId(), { address: formatAddress(parseAddress(link)), lines: save, stage, time });
    if (!game) continue;
    // The old one goes first, since a storage that is nearly full has no room for both.
    forget(`#${link}`);
    if (!writeGame(game)) remember(`#${link}`, JSON.stringify({ save, stage, time }));
  }
}

/** The first two versions had a board among a game's settings, and the second had one map apart as well. */
function migrateBoards(game: GameInfo): void {
  const fields = game.fields.play;
  const field = boardFieldOf(fields);
  if (!field) return;
  const keep = (given: Settings, onStored: (board: KeptBoard) => void) => {
    const values = boardIn(field, completed(fields, given));
    if (builtInBoard(field, values)) return;
    const board = keptBoardsLike(game, values)[0] ?? newBoard(game, values);
    if (writeBoard(board)) onStored(board);
  };
  const apart = `own:${game.key}:${field.setting}`;
  keep({ [field.setting]: recall(apart) ?? field.usual }, () => forget(apart));
  keep(storedDraft(game.key), (board) => chooseBoard(game, board));
}

export function migrate(games: GameInfo[]): void {
  migrateGames();
  games.forEach(migrateBoards);
}
