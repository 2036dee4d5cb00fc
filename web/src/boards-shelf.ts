// People's own boards and maps on the home page.
import { failureOf } from './core';
import { el, fill } from './dom';
import type { Child } from './dom';
import { chooseBoard, draftOf } from './drafts';
import { settingsOf } from './fields';
import { deleteBoard, keptBoard, keptBoards, nameOf, writeBoard } from './kept-boards';
import type { KeptBoard } from './kept-boards';
import type { GameInfo } from './protocol';
import type { Host } from './screen';
import { shelf, shelfRow } from './shelf';
import { idleCore } from './waiting';
import { words } from './words';

/** A game's card on the home page, which plays a board with its other settings. */
export interface BoardsCard {
  game: GameInfo;
  play(board: KeptBoard): void;
}

function row(host: Host, card: BoardsCard, board: KeptBoard, onChange: () => void): HTMLElement {
  const { game } = card;
  const about = el('span', { class: 'board' });
  idleCore()
    .call('describeBoard', {
      game: game.key,
      settings: settingsOf(game.fields.play, { ...board.values, ...board.pieces }),
    })
    .then(
      (text) => fill(about, text),
      (error: unknown) => fill(about, failureOf(error)?.text),
    );
  const edit = (latest: KeptBoard) => {
    chooseBoard(game, latest);
    host.edit(game, { ...draftOf(game), ...latest.pieces });
  };
  return shelfRow(board, {
    game: game.key,
    title: nameOf(game, board),
    about: [about],
    notes: [game.title],
    latest: () => keptBoard(board.id),
    actions: [
      [words.play, (latest) => card.play(latest)],
      [words.edit, edit],
    ],
    remove: deleteBoard,
    restore: writeBoard,
    onChange,
  });
}

export function boardsShelf(host: Host, cards: BoardsCard[], onChange: () => void): Child {
  const boards = cards.flatMap((card) => keptBoards(card.game).map((board) => ({ card, board })));
  boards.sort((a, b) => b.board.time - a.board.time);
  return shelf(
    words.yourBoards,
    boards.map(
      ({ card, board }) =>
        () =>
          row(host, card, board, onChange),
    ),
  );
}
