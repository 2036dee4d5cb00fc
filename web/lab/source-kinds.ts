// What the editor knows of the languages: which one some code is in, and a file to begin with in each.
import type { Text } from '../src/protocol';
import { say } from '../src/words';

export const languages = { '.py': 'Python', '.m': 'MATLAB' };

export const extensionOf = (name: string) => /\.[^./]*$/.exec(name)?.[0].toLowerCase() ?? '';

export const isC = (name: string) => /^\.(c|cc|cpp|cxx|c\+\+)$/.test(extensionOf(name));

/** For code that is pasted with no name. The student can overrule it. */
export function likeliestExtension(text: string): string | undefined {
  const count = (signs: RegExp) => text.match(signs)?.length ?? 0;
  if (count(/^[ \t]*(#include *[<"]|(int|void) +main *\(|using namespace )/gm) > 0)
    return count(/iostream|namespace|std::/g) > 0 ? '.cpp' : '.c';
  const python = count(
    /^\s*(import |from \w+ import|def |(if|elif|else|while|for)\b.*:\s*(#.*)?$|print\()/gm,
  );
  const matlab = count(/^\s*(function |end\b;?\s*(%.*)?$|elseif |%|disp\(|fprintf\()/gm);
  return python === matlab ? undefined : python > matlab ? '.py' : '.m';
}

/** It seems to draw something that the console does not show. */
export const hasOtherPlots = (text: string) =>
  /\bmatplotlib\b|\b(plot3?|scatter|pie|surf|mesh|stem|stairs|fill|patch|rectangle|text) *\(/.test(text);

const programs: Record<string, Text> = {
  '.py': say(
    '# Write your program here.\n\nprint("Hello")\n',
    '# Escribe aquí tu programa.\n\nprint("Hola")\n',
  ),
  '.m': say("% Write your program here.\n\ndisp('Hello')\n", "% Escribe aquí tu programa.\n\ndisp('Hola')\n"),
};

const choose = say('Choose the move here.', 'Elige aquí la jugada.');
const robberWith = (code: (comment: string) => string) => say(code(choose.en), code(choose.es));
const robbers: Record<string, Text> = {
  '.py': robberWith((comment) => `def ladron(M, N, policias, pos):\n    # ${comment}\n    return "n"\n`),
  '.m': robberWith(
    (comment) => `function d = ladron(M, N, policias, pos)\n    % ${comment}\n    d = 'n';\nend\n`,
  ),
};

/** It runs, and has nothing of the solution. */
export function startingFile(name: string, isFunction: boolean): Text | undefined {
  return (isFunction ? robbers : programs)[extensionOf(name)];
}
