// Decides which screen shows. The current screen is replaced only once the next one is ready.
import { contradictedSetting, formatAddress, parseAddress } from './address';
import type { Address } from './address';
import { Failure } from './core';
import type { Core } from './core';
import { fill } from './dom';
import { bytesOf } from './files';
import { homeScreen } from './home';
import { keepGame, keptGame, keptGames, newGame } from './kept';
import type { KeptGame } from './kept';
import { playedBeforeScreen } from './kept-list';
import { inEachLanguage, read } from './language';
import { inPreferredLook } from './look';
import { interrupt, noticeBoard, notify, notifyOf } from './notices';
import { OddsScreen } from './odds';
import { PlayScreen } from './play';
import type { Catalogue, GameInfo, Opening, Settings } from './protocol';
import { puzzlesScreen } from './puzzles';
import type { Host, MoreScreens, Screen } from './screen';
import { SimulationScreen } from './simulation';
import { scrollToTop } from './steady';
import { noteScreenChange } from './taps';
import { cancelOpening, idleCore, openMatch } from './waiting';
import { words } from './words';

/**
 * An entry of the browser's history. `gameId` is in `history.state` and not in the address, so a reload or the Back
 * button resumes this tab's game, while a copied link starts a new one.
 */
interface Place {
  address: string;
  gameId?: string;
}

const home: Place = { address: '#' };

function placeOfBrowser(): Place {
  const state: unknown = history.state;
  return {
    address: formatAddress(parseAddress(location.hash)),
    gameId: typeof state === 'string' ? state : undefined,
  };
}

function fileAddress(game: string): string {
  return formatAddress({ game, page: 'file', settings: { opened: String(Date.now()) } });
}

function openSave(save: string | Uint8Array, link: Settings): Promise<[Core, Opening]> {
  return openMatch(async (fresh) => inPreferredLook(fresh, await fresh.call('open', {}, save), link));
}

export class App implements Host {
  private lastGame?: KeptGame;
  private screen?: Screen;
  private place?: Place;
  /** Whether the next screen replaces the current history entry, instead of adding one. */
  private entryIsFree = true;
  private visits = 0;
  private warnedOfStorage = false;

  constructor(
    private readonly main: HTMLElement,
    readonly catalogue: Catalogue,
    private readonly moreScreens: MoreScreens,
  ) {
    addEventListener('popstate', () => void this.followAddress());
    document.addEventListener('keydown', (event) => this.takeKey(event));
  }

  async followAddress(): Promise<void> {
    const place = placeOfBrowser();
    const visit = ++this.visits;
    cancelOpening();
    this.entryIsFree = true;
    try {
      const open = await this.route(place);
      if (visit === this.visits) await open();
    } catch (error) {
      if (visit !== this.visits) return; // the player has gone elsewhere meanwhile
      if (this.place) this.record(this.place);
      else this.show(home, homeScreen(this));
      notifyOf(error, words.badLink);
    }
  }

  lastGameOf(game: GameInfo): KeptGame | undefined {
    return this.lastGame && parseAddress(this.lastGame.address).game === game.key ? this.lastGame : undefined;
  }

  async start(game: GameInfo, settings: Settings): Promise<void> {
    const date = new Date().toISOString().replace(/\.\d+/, '');
    const [core, opening] = await openMatch(async (fresh) =>
      inPreferredLook(fresh, await fresh.call('start', { game: game.key, settings, date }), settings),
    );
    // A puzzle has no random draws, so its link needs no seed.
    const seeded = opening.frame.puzzle ? settings : { seed: String(opening.seed), ...settings };
    this.play(core, opening, newGame(formatAddress({ game: game.key, page: '', settings: seeded }), ''));
  }

  async resume(known: KeptGame, replay = false): Promise<void> {
    const kept = keptGame(known.id) ?? known; // another tab may have gone on with it
    const [core, opening] = await openSave(kept.save, parseAddress(kept.address).settings);
    this.play(core, opening, kept, replay);
  }

  restart({ address }: KeptGame, header: string): Promise<void> {
    return this.resume(newGame(address, header));
  }

  async openFile(file: File): Promise<void> {
    try {
      const bytes = await bytesOf(file, this.catalogue.saveBytes);
      const [core, opening] = await openSave(bytes, {});
      this.play(core, opening, newGame(fileAddress(opening.game), ''));
    } catch (error) {
      notifyOf(error, words.badFile(file.name));
    }
  }

  keep(kept: KeptGame): void {
    // A game with no moves is not stored, since its link can start it again.
    if (kept.stage === 'new' && parseAddress(kept.address).page === '') return;
    const outcome = keepGame(kept);
    if (outcome === 'parted') {
      this.record({ address: kept.address, gameId: kept.id }, 'replaceState');
      interrupt(words.parted);
    }
    if (outcome === 'unstored' && !this.warnedOfStorage) {
      this.warnedOfStorage = true;
      interrupt(words.notKept);
    }
  }

  edit(game: GameInfo, values: Settings): void {
    const address = formatAddress({ game: game.key, page: 'odds', settings: {} });
    this.show({ address }, new OddsScreen(this, game, values));
  }

  setAddress(address: string): void {
    if (!this.entryIsFree) this.record({ address }, 'replaceState');
  }

  /** Returns a function that shows the place. Throws a Failure if the link is not valid. */
  private async route(place: Place): Promise<() => void | Promise<void>> {
    const showing = (screen: () => Screen) => () => this.show(place, screen());
    const twice = contradictedSetting(location.hash);
    if (twice !== undefined) throw new Failure(words.givenTwice(twice));
    if (place.address === home.address) return showing(() => homeScreen(this));
    const address = parseAddress(place.address);
    const added = await this.moreScreens.get(address.game)?.(this, address);
    if (added) return showing(() => added);

    const game = this.gameNamed(address.game);
    const { page } = address;
    if (page === '' || page === 'file') return this.routeToGame(game, address, place.gameId);
    if (page === 'puzzles' && game.puzzles > 0) {
      if (Object.keys(address.settings).length > 0) throw new Failure(words.takesNoSettings);
      const puzzles = await idleCore().call('puzzles', {});
      return showing(() => puzzlesScreen(this, game, puzzles));
    }
    if ((page !== 'odds' && page !== 'simulation') || !game.fields[page]) throw new Failure(words.noSuchPage);
    const values = await idleCore().call('link', {
      game: game.key,
      screen: page,
      settings: address.settings,
    });
    return showing(() => new (page === 'odds' ? OddsScreen : SimulationScreen)(this, game, values));
  }

  private async routeToGame(game: GameInfo, { page, settings: typed }: Address, gameId?: string) {
    const own = gameId === undefined ? undefined : keptGame(gameId);
    if (own) return () => this.resume(own);
    const settings =
      page === ''
        ? await idleCore().call('link', { game: game.key, screen: 'play', settings: typed })
        : typed;
    const address = formatAddress({ game: game.key, page, settings });
    const earlier = keptGames().filter((kept) => kept.address === address);
    if (page === 'file') {
      const [newest] = earlier;
      if (!newest) throw new Failure(words.fileIsGone);
      return () => this.resume(newest);
    }
    const played = earlier.filter(({ stage }) => stage !== 'new');
    if (gameId !== undefined || played.length === 0) return () => this.start(game, settings);
    const afresh = () => void this.start(game, settings).catch(notifyOf);
    return () => {
      this.show({ address }, playedBeforeScreen(this, game, played, afresh));
      this.entryIsFree = true;
    };
  }

  private gameNamed(name: string): GameInfo {
    const game = this.catalogue.games.find((one) => one.name.en === name || one.name.es === name);
    if (!game) throw new Failure(words.noSuchPage);
    return game;
  }

  private play(core: Core, opening: Opening, kept: KeptGame, replay = false): void {
    const game = { ...kept, save: opening.save };
    const screen = new PlayScreen(this, this.gameNamed(opening.game), core, opening, game, replay);
    this.lastGame = game;
    this.show({ address: game.address, gameId: game.id }, screen);
    if (opening.warning) notify(opening.warning);
  }

  private show(place: Place, screen: Screen): void {
    const isFirst = !this.screen;
    this.screen?.close?.();
    this.screen = screen;
    if (place.address === home.address) this.lastGame = undefined;
    this.warnedOfStorage = false;
    this.record(place, this.entryIsFree ? 'replaceState' : 'pushState');
    noteScreenChange();
    fill(noticeBoard);
    fill(this.main, noticeBoard, screen.element);
    inEachLanguage(screen.element, () => (document.title = `${read(screen.title)} · Recreo`));
    scrollToTop();
    if (!isFirst) screen.element.querySelector('h1')?.focus({ preventScroll: true });
    screen.shown?.();
  }

  private record(place: Place, how: 'pushState' | 'replaceState' = 'replaceState'): void {
    this.place = place;
    this.entryIsFree = false;
    history[how](place.gameId, '', new URL(place.address, location.href));
  }

  /** Passes a key to the screen, unless the focused element needs it. */
  private takeKey(event: KeyboardEvent): void {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (target.closest('select, dialog, input:not([readonly], [type=range])')) return;
    if (key.startsWith('Arrow') && target.matches('[type=range]')) return;
    if ((key === 'Enter' || key === ' ') && target.matches('a, button')) return;
    if (this.screen?.takeKey?.(event)) event.preventDefault();
  }
}
