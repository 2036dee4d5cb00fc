import { parseAddress } from './address';
import { boardsShelf } from './boards-shelf';
import type { BoardsCard } from './boards-shelf';
import { button, el, fill, icon } from './dom';
import { draftOf } from './drafts';
import { boardFieldOf, boardIn, completed } from './fields';
import { svgElement } from './figure';
import { fileChooser } from './files';
import { GameForm } from './game-form';
import { keptGames } from './kept';
import { keptBoard } from './kept-boards';
import type { KeptBoard } from './kept-boards';
import { gamesShelf } from './kept-list';
import { inEachLanguage } from './language';
import { notifyOf } from './notices';
import type { GameInfo } from './protocol';
import { puzzlesLink } from './puzzles';
import type { Host, Screen } from './screen';
import { keepInPlace } from './steady';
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

class Card implements BoardsCard {
  readonly element: HTMLElement;
  private readonly form: GameForm;
  private readonly resumer = button({}, () => this.resume(), words.resume);

  constructor(
    private readonly host: Host,
    readonly game: GameInfo,
  ) {
    this.form = new GameForm(game, 'play', draftOf(game), () => this.start());
    // Play comes before the settings, so that a phone shows it on the first screen.
    const play = el('button', { class: 'primary' }, icon('play'), words.play);
    this.form.element.prepend(el('div', { class: 'actions' }, play, this.resumer));
    this.resumer.hidden = !this.unfinished();
    this.element = el(
      'section',
      { class: 'game card', 'data-game': game.key, 'aria-label': game.title },
      cover(game),
      el('h2', {}, game.title),
      el('p', { class: 'rules' }, game.rules),
      el('div', { class: 'studies' }, game.puzzles > 0 && puzzlesLink(game), ...studyLinks(game, this.form)),
      this.form.element,
    );
  }

  play({ values, pieces, id }: KeptBoard): void {
    this.form.choose({ ...values, ...pieces, 'any-start': '' }, id);
    this.start();
  }

  /** For when a kept game or board has been deleted, or brought back. */
  refresh(): void {
    this.resumer.hidden = !this.unfinished();
    const { play } = this.game.fields;
    const [field, { keeper }] = [boardFieldOf(play), this.form];
    if (!field || !keeper) return;
    if (keeper.board && !keptBoard(keeper.board.id)) this.form.choose(boardIn(field, completed(play, {})));
    else keeper.choose(keeper.accepted, keeper.board?.id);
  }

  private unfinished() {
    return keptGames().find(
      ({ address, stage }) => stage === 'playing' && parseAddress(address).game === this.game.key,
    );
  }

  private resume(): void {
    const newest = this.unfinished();
    if (newest) this.host.resume(newest).catch(notifyOf);
    else this.refresh();
  }

  private start(): void {
    this.form
      .settingsToPlay()
      .then((settings) => this.host.start(this.game, settings))
      .catch((error: unknown) => this.form.refuse(error));
  }
}

export function homeScreen(host: Host): Screen {
  const cards = host.catalogue.games.map((game) => new Card(host, game));
  const shelves = el('div');
  const refresh = () => keepInPlace(shelves, () => cards.forEach((card) => card.refresh()));
  fill(shelves, gamesShelf(host, refresh), boardsShelf(host, cards, refresh));
  const element = el(
    'div',
    { class: 'page home' },
    el('div', { class: 'welcome' }, el('h1', { tabindex: '-1' }, words.headline), el('p', {}, words.tagline)),
    el('div', { class: 'games' }, ...cards.map((card) => card.element)),
    shelves,
    el(
      'div',
      { class: 'home-foot' },
      fileChooser({}, words.openFile, (file) => void host.openFile(file)),
      el('p', {}, words.offline),
    ),
  );
  return { element, title: words.headline };
}
