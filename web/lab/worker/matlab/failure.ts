// Tells a student's mistake from something that MATLAB may have and numbl lacks.

/** `cause` is one of the endings in src/grade/running/listener.hpp. */
export interface Failure {
  cause: 'finished' | 'exit' | 'crashed' | 'endless' | 'memory' | 'syntax' | 'unsupported' | 'keyboard';
  /** For `unsupported`, a name alone is that of the function which is lacking. */
  words: string;
}

/** numbl's messages for errors that MATLAB raises too. web/test/lab/numbl.test.js provokes each. */
export const sureMistakes = [
  /Index exceeds/,
  /exceeds array bounds/,
  /index exceeds bounds/,
  /indices must be positive integers/,
  /Arrays have incompatible sizes/,
  /being concatenated are not consistent/,
  /Inner matrix dimensions must agree/,
  /Unable to perform assignment because the (left and right sides|size of the left side)/,
  /not assigned during call/,
  /^No field '\w+' on struct/,
  /Cell indexing on non-cell/,
];
const outOfMemory = /typed array length|allocation failed|Invalid (array|string) length|out of memory/i;

/** Whether one of our stand-ins has refused a call that MATLAB refuses too. */
export const isMistake = (error: unknown) =>
  (error as { identifier?: string }).identifier === 'recreo:mistake';

/** `slips` are as in MatlabCode, and `line` is the student's line that raised the error, if one did. */
export function failureOf(error: unknown, slips: readonly string[], line = ''): Failure {
  const { name, message = String(error) } = error as Record<string, string | undefined>;
  // The number is only the parser's own name for a kind of token.
  const words = message.replace(/unexpected token: \d+/, 'syntax error');
  if (name === 'SyntaxError') return { cause: 'syntax', words };
  const [, missing] = /^Undefined function or variable '([\w.]+)'/.exec(words) ?? [];
  if (missing !== undefined)
    return slips.includes(missing) ? { cause: 'crashed', words } : { cause: 'unsupported', words: missing };
  if (outOfMemory.test(words)) return { cause: 'memory', words: '' };
  const isSure =
    isMistake(error) ||
    /\b(error|assert|throw|rethrow)\s*\(/.test(line) ||
    sureMistakes.some((mistake) => mistake.test(words));
  return { cause: isSure ? 'crashed' : 'unsupported', words };
}
