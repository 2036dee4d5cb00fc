// The lab's worker for MATLAB, for tests that need no browser.
import { readFileSync } from 'node:fs';
import { bundle } from '../../scripts/assemble.js';
import { interpreterOptions } from '../../scripts/interpreters.js';

export function imported(file) {
  const source = bundle(`web/lab/worker/matlab/${file}`, '--format=esm', ...interpreterOptions);
  return import(
    `data:text/javascript;base64,${Buffer.from(`${source}//# sourceURL=${file}`).toString('base64')}`
  );
}

export const { Execution } = await imported('execution.ts');

// Of two functions with one name, the later counts.
const files = `common_bins common_handles common_missing numbl_missing numbl_primitives
  common_game common_chance common_figures common_charts`.split(/\s+/);
const functions = files.flatMap((file) => {
  const path = new URL(`../../../src/grade/languages/matlab/adapter/${file}.m`, import.meta.url);
  const found = readFileSync(path, 'utf8').matchAll(/^function (?:.*= )?(\w+)[^]*?^end$/gm);
  return [...found].map(([source, name]) => [name, source]);
});
functions.push(['recreo_has_fixed_seeds', 'function yes = recreo_has_fixed_seeds()\nyes = true;\nend']);
functions.push(['recreo_needs_true_odds', 'function yes = recreo_needs_true_odds()\nyes = false;\nend']);
functions.push(['recreo_means_variable', 'function yes = recreo_means_variable(typed)\nyes = false;\nend']);
for (const name of ['system', 'warning']) {
  const body = `[varargout{1:nargout}] = recreo_${name}(varargin{:});`;
  functions.push([name, `function varargout = ${name}(varargin)\n${body}\nend`]);
}

/** Those of a whole game, with only a few of the ones that stand_ins.cpp writes. */
export const standIns = [...new Map(functions)].map(([name, source]) => ({ name: `${name}.m`, source }));
