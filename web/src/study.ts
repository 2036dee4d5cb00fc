// What the two screens that study a game of chance have in common.
import { el, icon } from './dom';
import type { Child } from './dom';
import type { Game } from './protocol';
import { gamePage } from './screen';
import { words } from './words';

type Study = 'odds' | 'simulation';

export function studyLinks(game: Game, present?: Study): HTMLElement[] {
  const link = (study: Study) => ({
    href: `#${game.key}/${study}`,
    'aria-current': study === present ? 'page' : 'false',
  });
  return [
    el('a', link('odds'), icon('percent'), game.editable ? words.editAndOdds : words.odds),
    el('a', link('simulation'), icon('chart'), words.simulation),
  ];
}

export function studyPage(game: Game, study: Study, form: HTMLElement, ...parts: Child[]): HTMLElement {
  const settings = el('section', { class: 'card settings', 'aria-label': words.settings }, form);
  const body = el('div', { class: 'study' }, settings, ...parts);
  return gamePage(game, el('nav', { class: 'tabs' }, ...studyLinks(game, study)), body);
}
