// Decides which screen shows. The screen in hand is replaced only once the next one is ready.
import { formatAddress, parseAddress } from './address';
import { Failure, Refusal } from './core';
import type { Core } from './core';
import { fill } from './dom';
import { textOf } from './files';
import { homeScreen } from './home';
import { inEachLanguage, read } from './language';
import { noticeBoard, notify, notifyOf } from './notices';
import { OddsScreen } from './odds';
import { PlayScreen } from './play';
import type { Catalogue, Game, Opening, Settings } from './protocol';
import type { Host, Screen } from './screen';
import { SimulationScreen } from './simulation';
import { forget, keptGame, makeRoomForGame } from './storage';
import type { KeptGame } from './storage';
import { cancelOpening, openMatch } from './waiting';
import { words } from './words';

const home = '#';

function shownAddress(): string {
  return formatAddress(parseAddress(location.hash));
}

export class App implements Host {
  private screen?: Screen;
  private address?: string;

  constructor(
    private readonly main: HTMLElement,
    readonly catalogue: Catalogue,
  ) {
    addEventListener('hashchange', () => void this.followAddress());
    document.addEventListener('keydown', (event) => this.takeKey(event));
  }

  async followAddress(): Promise<void> {
    const address = shownAddress();
    cancelOpening();
    if (address === this.address) return;
    try {
      await this.visit(address);
    } catch (error) {
      if (shownAddress() !== address) return; // the player has gone elsewhere meanwhile
      if (this.address === undefined) this.show(home, homeScreen(this), 'replace');
      else location.replace(this.address);
      notifyOf(error, words.badLink);
    }
  }

  async start(game: Game, settings: Settings, history: 'assign' | 'replace' = 'assign'): Promise<void> {
    const date = new Date().toISOString().replace(/\.\d+/, '');
    const [core, opening] = await openMatch((fresh) =>
      fresh.call('start', { game: game.key, settings, date }),
    );
    makeRoomForGame();
    const address = formatAddress({
      game: game.key,
      page: '',
      settings: { seed: String(opening.seed), ...settings },
    });
    this.play(core, opening, { address, stage: 'new' }, history);
  }

  restart(address: string, header: string): Promise<void> {
    return this.resume({ address, save: header, stage: 'new' });
  }

  async openFile(file: File): Promise<void> {
    try {
      if (file.size > this.catalogue.saveBytes) throw new Failure(words.tooLarge(this.catalogue.saveBytes));
      const text = await textOf(file);
      const [core, opening] = await openMatch((fresh) => fresh.call('open', {}, text));
      makeRoomForGame();
      const address = formatAddress({
        game: opening.game,
        page: 'file',
        settings: { opened: String(Date.now()) },
      });
      this.play(core, opening, { address, stage: 'playing' }, 'assign');
    } catch (error) {
      notifyOf(error, words.badFile(file.name));
    }
  }

  private async visit(address: string): Promise<void> {
    if (address === home) return this.show(home, homeScreen(this), 'replace');
    const { game: key, page, settings } = parseAddress(address);
    const game = this.gameNamed(key);
    const kept = keptGame(address);
    if (kept) {
      return this.resume(kept).catch((error: unknown) => {
        if (error instanceof Refusal) forget(address); // or the link would never work again
        throw error;
      });
    }
    if (page === '') return this.start(game, settings, 'replace');
    if (page === 'odds' && game.ofChance) return this.show(address, new OddsScreen(this, game), 'replace');
    if (page === 'simulation' && game.ofChance)
      return this.show(address, new SimulationScreen(this, game), 'replace');
    throw new Failure(page === 'file' ? words.fileIsGone : words.noSuchPage);
  }

  private gameNamed(key: string): Game {
    const game = this.catalogue.games.find((one) => one.key === key);
    if (!game) throw new Failure(words.noSuchPage);
    return game;
  }

  private async resume(kept: KeptGame): Promise<void> {
    const [core, opening] = await openMatch((fresh) => fresh.call('open', {}, kept.save));
    this.play(core, opening, kept, 'replace');
  }

  private play(
    core: Core,
    opening: Opening,
    { address, stage }: Omit<KeptGame, 'save'>,
    history: 'assign' | 'replace',
  ): void {
    this.show(
      address,
      new PlayScreen(this, this.gameNamed(opening.game), core, opening, {
        address,
        stage,
        save: opening.save,
      }),
      history,
    );
    if (opening.warning) notify(opening.warning);
  }

  private show(address: string, screen: Screen, history: 'assign' | 'replace'): void {
    const isFirst = !this.screen;
    this.screen?.close?.();
    this.screen = screen;
    this.address = address;
    if (shownAddress() !== address) location[history](address);
    fill(noticeBoard);
    fill(this.main, noticeBoard, screen.element);
    inEachLanguage(screen.element, () => (document.title = `${read(screen.title)} · Recreo`));
    scrollTo(0, 0);
    if (!isFirst) screen.element.querySelector('h1')?.focus({ preventScroll: true });
  }

  /** A key that the focused element has a use for is left to it. */
  private takeKey(event: KeyboardEvent): void {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (target.closest('select, dialog, input:not([readonly], [type=range])')) return;
    if (key.startsWith('Arrow') && target.matches('[type=range]')) return;
    if ((key === 'Enter' || key === ' ') && target.matches('a, button')) return;
    if (this.screen?.takeKey?.(event)) event.preventDefault();
  }
}
