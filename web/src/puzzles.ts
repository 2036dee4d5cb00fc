// The list of puzzles, the link to it, and the buttons after a puzzle.
import { formatAddress } from './address';
import { button, el, icon } from './dom';
import type { Child } from './dom';
import { svgElement } from './figure';
import { inEachLanguage } from './language';
import { notifyOf } from './notices';
import type { GameInfo, Puzzle, PuzzleResult, Puzzles } from './protocol';
import { gamePage } from './screen';
import type { Host, Screen } from './screen';
import { bestResult, bestResults, mostStars } from './stars';
import { joined, verbatim, words } from './words';

const starter = (host: Host, game: GameInfo, number: number) => () =>
  void host.start(game, { puzzle: String(number) }).catch(notifyOf);

export function starRow(stars: number): HTMLElement {
  const attributes = { class: 'stars', role: 'img', 'aria-label': words.starsOf(stars, mostStars) };
  return el('span', attributes, verbatim('★'.repeat(stars).padEnd(mostStars, '☆')));
}

function tally(game: GameInfo): HTMLElement {
  const stars = bestResults(game.puzzles).reduce((sum, result) => sum + result.stars, 0);
  const most = mostStars * game.puzzles;
  const attributes = { class: 'tally', role: 'img', 'aria-label': words.starsOf(stars, most) };
  return el('span', attributes, verbatim(`★ ${stars}/${most}`));
}

export function puzzlesLink(game: GameInfo, kind = ''): HTMLElement {
  const href = formatAddress({ game: game.key, page: 'puzzles', settings: {} });
  return el('a', { class: kind, href }, icon('puzzle'), words.puzzles, tally(game));
}

/** Enter presses the first of these buttons. */
export function afterPuzzle(host: Host, game: GameInfo, { number, stars }: PuzzleResult): HTMLElement[] {
  const again = button({ class: stars > 0 ? '' : 'primary' }, starter(host, game, number), words.tryAgain);
  const kind = stars > 0 ? 'primary' : '';
  const next =
    number < game.puzzles
      ? button({ class: kind }, starter(host, game, number + 1), words.nextPuzzle, icon('ArrowRight'))
      : puzzlesLink(game, `button ${kind}`);
  return stars > 0 ? [next, again] : [again, next];
}

function tile(host: Host, game: GameInfo, { number, title, par, picture }: Puzzle): HTMLElement {
  const { stars, turns } = bestResult(number);
  const thumbnail = el('span', { class: 'thumbnail' });
  inEachLanguage(thumbnail, () => thumbnail.replaceChildren(svgElement(picture)));
  const figures = joined([words.par(par), ...(stars > 0 ? [words.best(turns)] : [])], ' · ');
  const parts = [
    thumbnail,
    el('b', {}, joined([verbatim(number), title], '. ')),
    starRow(stars),
    el('small', {}, figures),
  ];
  return el('li', {}, button({ class: 'puzzle' }, starter(host, game, number), ...parts));
}

export function puzzlesScreen(host: Host, game: GameInfo, { chapters, starsRule }: Puzzles): Screen {
  const next = bestResults(game.puzzles).find(({ stars }) => stars === 0)?.number;
  const begin = next === undefined ? undefined : starter(host, game, next);
  const call: Child =
    next === undefined || !begin
      ? el('b', {}, words.allSolved)
      : button(
          { class: 'primary' },
          begin,
          icon('play'),
          next === 1 ? words.firstPuzzle : words.playPuzzle(next),
        );
  const sections = chapters.map(({ title, puzzles }) =>
    el('section', {}, el('h2', {}, title), el('ul', {}, ...puzzles.map((one) => tile(host, game, one)))),
  );
  const top = el('div', { class: 'card puzzles-top' }, el('p', {}, starsRule), call);
  const title = joined([game.title, words.puzzles], ': ');
  return {
    element: gamePage({ ...game, title }, tally(game), top, el('div', { class: 'chapters' }, ...sections)),
    title,
    takeKey: ({ key, repeat }) => {
      if (key === 'Enter' && !repeat) begin?.();
      return key === 'Enter';
    },
  };
}
