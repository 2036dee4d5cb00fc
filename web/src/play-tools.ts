// The buttons beside a game: copy its link, download it, see its odds, and start another.
import { parseAddress } from './address';
import { button, el, icon } from './dom';
import { lasting } from './fields';
import type { KeptGame } from './kept';
import { downloadGame } from './kept-list';
import { notifyOf } from './notices';
import type { GameInfo, Opening } from './protocol';
import type { Host } from './screen';
import { LinkSharer } from './share';
import { oddsLabel, studyAddress } from './study';
import { words } from './words';

export function playTools(
  game: GameInfo,
  opening: Opening,
  kept: KeptGame,
  ...more: HTMLElement[]
): HTMLElement {
  const { page } = parseAddress(kept.address);
  const sharer = page === '' ? new LinkSharer(() => [kept.address, words.sameStartForAll]) : undefined;
  const odds = studyAddress(game, 'odds', opening.oddsSettings);
  const tools = el(
    'div',
    { class: 'tools' },
    sharer?.button,
    button({ class: 'quiet' }, () => downloadGame(kept, opening.seed), icon('download'), words.download),
    game.fields.odds &&
      !opening.frame.puzzle &&
      el('a', { class: 'button quiet', href: odds }, ...oddsLabel(game)),
    ...more,
  );
  return el('div', {}, tools, sharer?.place);
}

export function nextGames(host: Host, game: GameInfo, opening: Opening, kept: KeptGame): HTMLElement[] {
  const { page, settings } = parseAddress(kept.address);
  const another = () => void host.start(game, lasting(game.fields.play, settings)).catch(notifyOf);
  return [
    page === ''
      ? button({ class: 'primary' }, another, words.newGame)
      : el('a', { class: 'button primary', href: '#' }, words.newGame),
    button({}, () => void host.restart(kept, opening.header).catch(notifyOf), words.sameStart),
  ];
}
