// The settings that a form remembers for next time.
import { chosenFrom } from './address';
import { boardFieldOf, lasting } from './fields';
import { keptBoard } from './kept-boards';
import type { KeptBoard } from './kept-boards';
import type { GameInfo, Settings } from './protocol';
import { recallStrings, remember } from './storage';

export function storedDraft(name: string): Settings {
  return recallStrings(`settings:${name}`);
}

export function storeDraft(name: string, draft: Settings): void {
  remember(`settings:${name}`, JSON.stringify(draft));
}

/** The kept board that was last chosen for that game, unless it has been deleted. */
export function chosenBoard(game: GameInfo): KeptBoard | undefined {
  return keptBoard(storedDraft(game.key).own ?? '');
}

/** What was last set for that game, on any of its screens. */
export function draftOf(game: GameInfo): Settings {
  return lasting(game.fields.play, { ...storedDraft(game.key), ...chosenBoard(game)?.values });
}

function withoutBoard(game: GameInfo): Settings {
  const keys = ['own', ...(boardFieldOf(game.fields.play)?.board.keys ?? [])];
  return chosenFrom(storedDraft(game.key), (key) => !keys.includes(key));
}

/** The draft only names a kept board, so no later setting can overwrite it. */
export function chooseBoard(game: GameInfo, { id }: KeptBoard): void {
  storeDraft(game.key, { ...withoutBoard(game), own: id });
}

export function chooseBuiltInBoard(game: GameInfo, values: Settings): void {
  storeDraft(game.key, { ...withoutBoard(game), ...values });
}
