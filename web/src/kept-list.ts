// Kept games as the player sees them: on the home page, and when a link has been played here before.
import { parseAddress } from './address';
import { failureOf } from './core';
import { button, el, fill, icon } from './dom';
import type { Child } from './dom';
import { completed } from './fields';
import { download } from './files';
import { deleteGame, keptGame, keptGames, writeGame } from './kept';
import type { KeptGame } from './kept';
import { keptBoardsLike, nameOf } from './kept-boards';
import { notifyOf } from './notices';
import type { GameInfo, Summary, Text } from './protocol';
import { gamePage } from './screen';
import type { Host, Screen } from './screen';
import { shelf, shelfList, shelfRow } from './shelf';
import { idleCore } from './waiting';
import { joined, verbatim, words } from './words';

export function downloadGame({ address, save }: KeptGame, seed?: number): void {
  const name = ['recreo', parseAddress(address).game, seed].filter((part) => part !== undefined).join('-');
  download(`${name}.jsonl`, new Blob([save], { type: 'application/x-ndjson' }));
}

function described(game: GameInfo | undefined, { about, names, settings, turns, seed }: Summary): Text {
  const own = game && keptBoardsLike(game, completed(game.fields.play, settings))[0];
  const people = verbatim(names.filter(Boolean).join(', '));
  const board = own ? joined([nameOf(game, own), about], ': ') : about;
  return joined([people, board, words.turn(turns), words.seedOf(seed)], ' · ');
}

function row(host: Host, kept: KeptGame, onChange?: () => void): HTMLElement {
  const { game: key } = parseAddress(kept.address);
  const game = host.catalogue.games.find((one) => one.key === key);
  const board = el('span', { class: 'board' });
  let seed: number | undefined;
  idleCore()
    .call('summary', {}, kept.save)
    .then(
      (summary) => {
        seed = summary.seed;
        fill(board, described(game, summary));
      },
      (error: unknown) => fill(board, failureOf(error)?.text),
    );
  const open = (replay: boolean) => (latest: KeptGame) => void host.resume(latest, replay).catch(notifyOf);
  const isOver = kept.stage === 'over';
  return shelfRow(kept, {
    game: key,
    title: game?.title ?? verbatim(key),
    about: [board],
    notes: [isOver ? words.finishedGame : words.unfinishedGame],
    latest: () => keptGame(kept.id),
    actions: [
      [isOver ? words.result : words.resume, open(false)],
      [words.replay, open(true)],
      [words.downloadShort, (latest) => downloadGame(latest, seed)],
    ],
    remove: deleteGame,
    restore: writeGame,
    onChange,
  });
}

export function gamesShelf(host: Host, onChange: () => void): Child {
  return shelf(
    words.yourGames,
    keptGames().map((kept) => () => row(host, kept, onChange)),
  );
}

/** On a shared computer the earlier games may be somebody else's, so none opens by itself. */
export function playedBeforeScreen(
  host: Host,
  game: GameInfo,
  earlier: KeptGame[],
  afresh: () => void,
): Screen {
  const body = el(
    'div',
    { class: 'card shelf played-before' },
    el('p', {}, words.playedBefore),
    el('div', {}, button({ class: 'primary' }, afresh, icon('play'), words.startAfresh)),
    shelfList(earlier.map((kept) => () => row(host, kept))),
  );
  return { element: gamePage(game, null, body), title: game.title };
}
