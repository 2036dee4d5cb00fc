import { parseAddress } from './address';
import { button, el, icon } from './dom';
import { svgElement } from './figure';
import { fileChooser } from './files';
import { draftOf, Form } from './form';
import { keptGames } from './kept';
import { keptSection } from './kept-list';
import { inEachLanguage } from './language';
import { notifyOf } from './notices';
import type { GameInfo } from './protocol';
import { puzzlesLink } from './puzzles';
import type { Host, Screen } from './screen';
import { studyLinks } from './study';
import { words } from './words';

export function cover(game: GameInfo): HTMLElement {
  const element = el('div', { class: 'cover' });
  inEachLanguage(element, () => {
    const picture = svgElement(game.cover);
    picture.setAttribute('preserveAspectRatio', 'xMidYMin slice');
    element.replaceChildren(picture);
  });
  return element;
}

function card(host: Host, game: GameInfo): HTMLElement {
  const newest = keptGames().find(
    ({ address, stage }) => stage === 'playing' && parseAddress(address).game === game.key,
  );
  const form: Form = new Form(
    game.key,
    game.fields.play,
    draftOf(game.key),
    () => void host.start(game, form.settings).catch((error: unknown) => form.refuse(error)),
    el('button', { class: 'primary' }, icon('play'), words.play),
    ...(newest ? [button({}, () => void host.resume(newest).catch(notifyOf), words.resume)] : []),
  );
  return el(
    'section',
    { class: 'game card', 'data-game': game.key, 'aria-label': game.title },
    cover(game),
    el('h2', {}, game.title),
    el('p', { class: 'rules' }, game.rules),
    el('div', { class: 'studies' }, game.puzzles > 0 && puzzlesLink(game), ...studyLinks(game, form)),
    form.element,
  );
}

export function homeScreen(host: Host): Screen {
  const element = el(
    'div',
    { class: 'page home' },
    el('div', { class: 'welcome' }, el('h1', { tabindex: '-1' }, words.headline), el('p', {}, words.tagline)),
    el('div', { class: 'games' }, ...host.catalogue.games.map((game) => card(host, game))),
    keptSection(host),
    el(
      'div',
      { class: 'home-foot' },
      fileChooser({}, words.openFile, (file) => void host.openFile(file)),
      el('p', {}, words.offline),
    ),
  );
  return { element, title: words.headline };
}
