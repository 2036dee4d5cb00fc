// A whole program's dice and keyboard. It reports what surroundings.m does on the command line.
import { RTV } from 'numbl';
import type { Channel } from '../channel';
import type { MatlabCode, PlacedFile } from '../interpreter';
import { Figures } from './figures';
import { Run } from './run';
import { lacks, Mistake } from './trouble';
import { listOf, matrixOf, nothing, numbersOf, textOf, textsOf } from './values';
import type { StandIn, Value } from './values';

const mostTurned = 6;

function shapeIn(given: Value[]): number[] {
  const sizes = given.flatMap(listOf);
  return sizes.length > 1 ? sizes : [sizes[0] ?? 1, sizes[0] ?? 1];
}

/** One game, from a clean start. */
export class Game {
  private readonly run: Run;
  private readonly figures: Figures;

  constructor(
    private readonly code: MatlabCode,
    data: PlacedFile[],
    private readonly channel: Channel,
    private readonly patience: number,
  ) {
    const print = (text: string) => channel.write(text);
    this.run = new Run(code, data, channel, print);
    this.figures = new Figures((kind, ...fields) => this.run.tell(kind, undefined, ...fields), print);
  }

  /** Only reads the files. */
  begin(): void {
    this.run.start({}, this.figures, true);
    if (this.run.ending) this.run.tellEnding();
    else this.run.tell('ready');
  }

  play(given: number[]): void {
    const { entry, results } = this.code;
    this.channel.allow(this.patience);
    this.run.start({ ...this.figures.standIns(), ...this.dice(), ...this.keyboard() }, this.figures);
    const show = (values: Value[]) => results.forEach((name, place) => this.show(name, values[place]));
    if (entry && !this.run.ending) this.run.call(() => given, results.length, show);
    this.run.tellEnding();
  }

  private ask(kind: string, ...fields: number[]): string {
    this.run.tell(kind, this.run.site(), ...fields);
    const reply = this.channel.takeReply();
    if (reply === '' || reply === '!') this.run.stop('finished');
    this.channel.allow(this.patience);
    return reply;
  }

  /** A value that is returned counts as printed, after its name. */
  private show(name: string, value: Value | undefined): void {
    const text = textOf(value) ?? numbersOf(value)?.data.join(' ');
    if (text !== undefined) this.channel.write(`${name}: ${text}\n`);
    else if (typeof value !== 'object') return;
    else if (value.kind === 'struct') value.fields.forEach((part, field) => this.show(field, part));
    else if (value.kind === 'cell' || value.kind === 'string_array')
      for (const part of value.data) this.show(name, part);
  }

  private draws(low: number, count: number, shape: number[]): Value {
    const values = Array.from({ length: shape.reduce((all, side) => all * side) }, () => {
      const quantile = Number(this.ask('draw', low, count));
      return count === 0 ? quantile : low + Math.floor(quantile * count);
    });
    return matrixOf(values, shape);
  }

  /** One draw decides it all. A few items are only turned round, which makes each place a fair die. */
  private shuffled(count: number): number[] {
    const quantile = Number(this.ask('shuffle', 1, count));
    const order = Array.from({ length: count }, (_, k) => ((Math.floor(quantile * count) + k) % count) + 1);
    if (count <= mostTurned) return order;
    // As surroundings.m shuffles, so that both play the same games.
    let state = Math.floor(quantile * 1e9) + 1;
    for (let last = count - 1; last > 1; last--) {
      state = (state * 48_271) % 2_147_483_647;
      const other = 1 + (state % last);
      [order[last], order[other]] = [order[other] ?? 0, order[last] ?? 0];
    }
    return order;
  }

  private dice(): Record<string, StandIn> {
    return {
      // With a word first, it is the old way to give a seed.
      rand: (given) => (textOf(given[0]) === undefined ? this.draws(0, 0, shapeIn(given)) : undefined),
      randi: ([range, ...sizes]) => {
        const ends = listOf(range);
        const [low = NaN, high = NaN] = ends.length === 1 ? [1, ...ends] : ends;
        if (ends.length > 2 || !(low <= high) || !ends.every(Number.isInteger))
          throw new Mistake('randi: the range must be of whole numbers, the lowest first');
        return this.draws(low, high - low + 1, shapeIn(sizes));
      },
      randperm: ([count, wanted]) =>
        matrixOf(this.shuffled(listOf(count)[0] ?? 0).slice(0, listOf(wanted)[0])),
      rng: (_, wanted) => (wanted > 0 ? RTV.struct({}) : undefined),
    };
  }

  private typed(prompt: string): string {
    this.channel.write(prompt.replaceAll('\\n', '\n').replaceAll('\\t', '\t'));
    return this.ask('ask').slice(1);
  }

  private keyboard(): Record<string, StandIn> {
    const pause = () => this.run.tell('pause');
    const leave = () => this.run.stop('finished');
    const shell: StandIn = ([command], wanted) => {
      if (/^pause/i.test(textOf(command) ?? '')) pause();
      return wanted > 0 ? 0 : undefined;
    };
    return {
      input: ([prompt, asText]) => {
        const typed = this.typed(textOf(prompt) ?? lacks('input'));
        if (typed === '' && asText === undefined) return nothing();
        // A word is taken as if it had been typed in quotes.
        if (asText !== undefined || /\p{L}/u.test(typed)) return RTV.char(typed);
        return this.run.builtin('str2num', RTV.char(typed));
      },
      pause: (given) => (given.length === 0 ? pause() : undefined),
      waitforbuttonpress: () => {
        pause();
        return 1;
      },
      menu: ([title, ...rest]) => {
        const options = rest.flatMap(textsOf);
        const lines = [...textsOf(title), ...options.map((option, k) => `${k + 1}. ${option}`)];
        const choice = Number(this.typed(`${lines.join('\n')}\n`));
        return options[choice - 1] === undefined ? 1 : choice;
      },
      inputdlg: ([prompts]) => {
        const answers = textsOf(prompts).map((prompt) => RTV.char(this.typed(prompt)));
        return RTV.cell(answers, [answers.length, 1]);
      },
      system: shell,
      dos: shell,
      exit: leave,
      quit: leave,
    };
  }
}
