// The worker for MATLAB, whose interpreter is numbl.
import { serveCell } from '../cell';
import type { Channel } from '../channel';
import type { Argument, MatlabCode, PlacedFile } from '../interpreter';
import { Execution } from './execution';

/** Watch::lines in src/grade/running/student.hpp. */
const watchOfLines = 2;

/** For a whole game it only reads the files. A function stays loaded, and so remembers from call to call. */
function load(code: MatlabCode, data: PlacedFile[], channel: Channel, seed?: number): Execution {
  const execution = new Execution(code, channel, Infinity, () => {});
  const answer = `@(varargin) recreo_answer(${code.entry}(varargin{:}))`;
  const opening = seed === undefined ? '' : `builtin('rng', ${seed >>> 0}); websave('keep', ${answer});`;
  execution.start(`${opening} return`, data);
  if (execution.failure) execution.tellEnding();
  else execution.tell('ready');
  return execution;
}

function play(
  code: MatlabCode,
  data: PlacedFile[],
  channel: Channel,
  { arguments: given, patience, watch }: { arguments: number[]; patience: number; watch: number },
): void {
  const execution = new Execution(code, channel, patience, (text) => channel.write(text));
  if (watch !== 0) execution.watch(watch === watchOfLines);
  const results = code.results.map((name) => `'${name}'`).join();
  execution.start(code.entry && `recreo_play(@${code.entry}, {${results}}, {${given.join()}}); return`, data);
  execution.tellEnding();
}

function call(code: MatlabCode, loaded: Execution, given: Argument[]): void {
  const answer = loaded.call(given);
  // A result that was never set is no answer, as it is on the command line.
  if (loaded.failure?.words.startsWith(`Output argument '${code.results[0]}'`)) loaded.failure = undefined;
  if (!loaded.failure) loaded.tell('returned', undefined, answer.slice(0, 300));
  loaded.tellEnding();
}

serveCell({
  warm: () => Promise.resolve(undefined),
  open: (files, channel) => {
    const data = files.filter(({ place }) => !/\.m(lx)?$/i.test(place));
    let code: MatlabCode | undefined;
    let loaded: Execution | undefined;
    return (order) => {
      if (order.do === 'start') code = order.setup.code;
      else channel.allow(order.patience);
      if (!code) return;
      if (order.do === 'start') loaded = load(code, data, channel, order.setup.seed);
      else if (order.do === 'play') play(code, data, channel, order);
      else if (loaded) call(code, loaded, order.arguments);
    };
  },
});
