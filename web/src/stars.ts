// The best result of each puzzle. It stays when the saved game is deleted.
import type { PuzzleResult } from './protocol';
import { recallStrings, remember } from './storage';

export const mostStars = 3;

/** With no stars until it is solved. */
export function bestResult(number: number): PuzzleResult {
  const stored = recallStrings(`puzzle:${number}`);
  const stars = Math.max(0, ['0', '1', '2', '3'].indexOf(stored.stars ?? ''));
  return { number, stars, turns: Number(stored.turns) || 0 };
}

export function keepResult({ number, stars, turns }: PuzzleResult): void {
  const best = bestResult(number);
  if (stars > best.stars || (stars > 0 && stars === best.stars && turns < best.turns))
    remember(`puzzle:${number}`, JSON.stringify({ stars: String(stars), turns: String(turns) }));
}

export function bestResults(puzzles: number): PuzzleResult[] {
  return Array.from({ length: puzzles }, (_, index) => bestResult(index + 1));
}
