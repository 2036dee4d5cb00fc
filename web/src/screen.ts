import type { Address } from './address';
import { el } from './dom';
import type { Child } from './dom';
import type { KeptGame } from './kept';
import type { Catalogue, GameInfo, Settings, Text } from './protocol';

export interface Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  /** Called once it is in the document. */
  shown?(): void;
  /** True if it used the key. */
  takeKey?(event: KeyboardEvent): boolean;
  close?(): void;
}

/** What the App offers to screens. If a game cannot start, the call throws a Failure and the screen stays. */
export interface Host {
  readonly catalogue: Catalogue;
  /** The game that was last on the screen, if it is of that kind and the player has not gone home since. */
  lastGameOf(game: GameInfo): KeptGame | undefined;
  start(game: GameInfo, settings: Settings): Promise<void>;
  resume(kept: KeptGame, replay?: boolean): Promise<void>;
  /** A new game from the same start. `header` is the save before any move. */
  restart(kept: KeptGame, header: string): Promise<void>;
  openFile(file: File): Promise<void>;
  keep(kept: KeptGame): void;
  /** Opens the editor, even on an earlier version's board with a slip in it, which a link would refuse. */
  edit(game: GameInfo, values: Settings): void;
  /** Changes the URL without adding a history entry. */
  setAddress(address: string): void;
}

/**
 * Screens that another entry point adds, by the first word of their address. One that throws a Failure refuses
 * the link.
 */
export type MoreScreens = ReadonlyMap<string, (host: Host, address: Address) => Screen | Promise<Screen>>;

/** The frame of every screen that belongs to one game. */
export function gamePage(game: GameInfo, beside: Child, ...body: Child[]): HTMLElement {
  const top = el('div', { class: 'page-top' }, el('h1', { tabindex: '-1' }, game.title), beside);
  return el('div', { class: 'page', 'data-game': game.key }, top, ...body);
}
