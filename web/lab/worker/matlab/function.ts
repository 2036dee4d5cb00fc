// Calls a student's function, which keeps what it remembers from one call to the next.
import { displayValue } from 'numbl';
import type { Channel } from '../channel';
import type { Argument, MatlabCode, PlacedFile } from '../interpreter';
import { Figures } from './figures';
import { Run } from './run';
import { numbersOf, textsOf, valueOf } from './values';
import type { Value } from './values';

function answerIn(value: Value | undefined): string {
  if (value === undefined || numbersOf(value)?.data.length === 0) return '';
  const [only, ...more] = textsOf(value);
  return only !== undefined && more.length === 0 ? only : displayValue(value);
}

export class LoadedFunction {
  private readonly run: Run;

  constructor(
    private readonly code: MatlabCode,
    data: PlacedFile[],
    private readonly channel: Channel,
    seed: number,
  ) {
    const unseen = () => {};
    const figures = new Figures(unseen, unseen);
    const run = (this.run = new Run(code, data, channel, unseen));
    const asks = () => run.stop('keyboard');
    const leaves = () => run.stop('exit');
    // The student's own seed is kept, but for one from the clock.
    const rng = ([own]: Value[]) => (typeof own === 'number' && own < 1e9 ? run.seed(own) : undefined);
    run.seed(seed);
    run.start(
      { ...figures.standIns(), input: asks, keyboard: asks, exit: leaves, quit: leaves, rng },
      figures,
    );
    if (run.ending) run.tellEnding();
    else run.tell('ready');
  }

  call(given: Argument[], patience: number): void {
    let answer = '';
    this.channel.allow(patience);
    this.run.call(
      () => given.map(valueOf),
      1,
      ([value]) => (answer = answerIn(value)),
    );
    // A result that was never set is no answer, as it is on the command line.
    if (this.run.ending?.words.startsWith(`Output argument '${this.code.results[0]}'`))
      this.run.ending = undefined;
    if (!this.run.ending) this.run.tell('returned', undefined, answer.slice(0, 300));
    this.run.tellEnding();
  }
}
