// Tells a student's mistake from something that MATLAB may have and numbl lacks.
import { RuntimeError } from 'numbl';

/** `kind` is one of the endings in src/grade/running/listener.hpp. */
export interface Trouble {
  kind: 'finished' | 'exit' | 'crashed' | 'endless' | 'memory' | 'syntax' | 'unsupported' | 'keyboard';
  /** For `unsupported`, a name alone is that of the function which is lacking. */
  words: string;
}

// MATLAB stops for each of these too. They are numbl's words, which is one reason why its version is pinned.
const sureMistakes = new RegExp(
  [
    'Index exceeds',
    'exceeds array bounds',
    'index exceeds bounds',
    'indices must be positive integers',
    'Arrays have incompatible sizes',
    'being concatenated are not consistent',
    'Inner matrix dimensions must agree',
    'Unable to perform assignment because the (left and right sides|size of the left side)',
    'not assigned during call',
    "^No field '\\w+' on struct",
    'Cell indexing on non-cell',
  ].join('|'),
);
const outOfMemory = /typed array length|allocation failed|Invalid (array|string) length|out of memory/i;

/** An error that MATLAB would raise as well. */
export class Mistake extends RuntimeError {}

export function lacks(name: string): never {
  throw new RuntimeError(name);
}

/** `isDeliberate` where the student's own statement raises it. */
export function troubleOf(error: unknown, own: readonly string[], isDeliberate: boolean): Trouble {
  const words = error instanceof Error ? error.message : String(error);
  if (error instanceof Error && error.name === 'SyntaxError') return { kind: 'syntax', words };
  const [, unknown] = /^Undefined function or variable '([\w.]+)'/.exec(words) ?? [];
  if (unknown !== undefined && !own.includes(unknown)) return { kind: 'unsupported', words: unknown };
  if (outOfMemory.test(words)) return { kind: 'memory', words: '' };
  const isSure =
    unknown !== undefined || isDeliberate || error instanceof Mistake || sureMistakes.test(words);
  return { kind: isSure ? 'crashed' : 'unsupported', words };
}
