// Kept games as the player sees them: on the home page, and when a link has been played here before.
import { parseAddress } from './address';
import { failureOf } from './core';
import { button, el, fill, icon } from './dom';
import { download } from './files';
import { deleteGame, keptGame, keptGames, writeGame } from './kept';
import type { KeptGame } from './kept';
import { notifyOf } from './notices';
import type { GameInfo } from './protocol';
import { gamePage } from './screen';
import type { Host, Screen } from './screen';
import { noteScreenChange } from './taps';
import { idleCore } from './waiting';
import { dateOf, joined, words } from './words';

const firstShown = 6;

export function downloadGame({ address, save }: KeptGame, seed?: number): void {
  const name = ['recreo', parseAddress(address).game, seed].filter((part) => part !== undefined).join('-');
  download(`${name}.jsonl`, new Blob([save], { type: 'application/x-ndjson' }));
}

function row(host: Host, kept: KeptGame): HTMLElement {
  const { game: key } = parseAddress(kept.address);
  const title = host.catalogue.games.find((game) => game.key === key)?.title;
  const board = el('span', { class: 'board' });
  let seed: number | undefined;
  idleCore()
    .call('summary', {}, kept.save)
    .then(
      (summary) => {
        seed = summary.seed;
        fill(board, joined([summary.board, words.turn(summary.turns)], ' · '));
      },
      (error: unknown) => fill(board, failureOf(error)?.text),
    );
  const open = (replay: boolean) => () => void host.resume(kept, replay).catch(notifyOf);
  const change = (...children: Node[]) => {
    noteScreenChange();
    fill(element, ...children);
    element.querySelector('button')?.focus();
  };
  // Another tab may have played on since the list was drawn.
  const latest = () => keptGame(kept.id) ?? kept;
  const remove = () => {
    const deleted = latest();
    const restore = () => {
      writeGame(deleted);
      change(about, actions);
    };
    deleteGame(deleted);
    change(el('p', {}, words.deleted), button({}, restore, icon('undo'), words.undo));
  };
  const isOver = kept.stage === 'over';
  const about = el(
    'p',
    {},
    el('b', {}, title),
    board,
    el('small', {}, joined([isOver ? words.finishedGame : words.unfinishedGame, dateOf(kept.time)], ' · ')),
  );
  const actions = el(
    'div',
    { class: 'tools' },
    button({}, open(false), isOver ? words.result : words.resume),
    button({ class: 'quiet' }, open(true), words.replay),
    button({ class: 'quiet' }, () => downloadGame(latest(), seed), words.downloadShort),
    button({ class: 'quiet' }, remove, words.delete),
  );
  const element = el('li', { 'data-game': key }, about, actions);
  return element;
}

function list(host: Host, games: KeptGame[]): HTMLElement {
  const rows = (some: KeptGame[]) => some.map((kept) => row(host, kept));
  const shown = el('ul', {}, ...rows(games.slice(0, firstShown)));
  const showRest = () => {
    noteScreenChange();
    shown.append(...rows(games.slice(firstShown)));
    shown.children[firstShown]?.querySelector('button')?.focus();
    more.remove();
  };
  const more = button({ class: 'quiet' }, showRest, words.showAll(games.length));
  return el('div', { class: 'kept' }, shown, games.length > firstShown && more);
}

export function keptSection(host: Host): HTMLElement | undefined {
  const games = keptGames();
  if (games.length === 0) return undefined;
  const heading = el('h2', {}, words.yourGames);
  return el('section', { class: 'card shelf', 'aria-label': words.yourGames }, heading, list(host, games));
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
    list(host, earlier),
  );
  return { element: gamePage(game, null, body), title: game.title };
}
