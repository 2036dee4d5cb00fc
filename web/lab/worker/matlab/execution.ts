// One clean start of a student's MATLAB code in numbl: a game, or a function that is then called many times.
import {
  BrowserFileIOAdapter,
  BrowserSystemAdapter,
  displayValue,
  executeCode,
  RTV,
  toString,
  VirtualFileSystem,
} from 'numbl';
import type { RuntimeValue, UihtmlSession } from 'numbl';
import type { Channel } from '../channel';
import type { Argument, MatlabCode, PlacedFile } from '../interpreter';
import { failureOf, isMistake } from './failure';
import type { Failure } from './failure';
import { PatchedSession } from './internals';
import type { Hooks } from './internals';
import { State } from './state';

type Site = [file: string, line: number, caller: number];
type Field = string | number;

const noSite: Site = ['', 0, 0];

function eventOf(kind: string, site: Site, fields: Field[]): string {
  return `\x1e${[kind, ...site, ...fields.map((field) => String(field).replace(/\s+/g, ' '))].join('\t')}\n`;
}

function numbersOf(value: RuntimeValue): number[] {
  if (typeof value === 'number' || typeof value === 'boolean') return [Number(value)];
  return typeof value === 'object' && value.kind === 'tensor' ? [...value.data] : [];
}

function valueOf(argument: Argument): RuntimeValue {
  if (typeof argument === 'number') return argument;
  const rows = argument.every((item) => typeof item === 'number') ? [argument] : argument;
  const columns = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? 0));
  const data = Float64Array.from(columns.flat());
  return data.length === 1 ? (data[0] ?? 0) : RTV.tensor(data, [rows.length, columns.length]);
}

/** The statements of a line that are a name and no more, with no semicolon to hide them. */
function loneNamesIn(line: string): string[] {
  const code = line.replace(/%.*|\([^()]*\)|\[[^[\]]*\]/g, (part) => (part.startsWith('%') ? '' : '()'));
  const names = [...code.matchAll(/(?<=^|[,;])\s*([a-z]\w*)\s*(?=,|$)/gi)].map(([, name = '']) => name);
  return names.filter((name) => !/^(end|else|otherwise|try|catch|break|continue|return)$/.test(name));
}

export class Execution implements Hooks {
  /** The first thing that ends it, or that puts it in doubt even if the student's `catch` swallows it. */
  failure?: Failure & { site: Site };
  private readonly session = new PatchedSession();
  private lastError?: { error: unknown; failure: Execution['failure'] };
  private lastDisplay = { place: '', count: 0 };
  private kept?: RuntimeValue;
  private events?: UihtmlSession;
  private state?: State;
  private isWatchedClosely = false;

  /** `patience` is the seconds allowed after each reply, and `print` is given what the program prints. */
  constructor(
    private readonly code: MatlabCode,
    private readonly channel: Channel,
    private readonly patience: number,
    private readonly print: (text: string) => void,
  ) {}

  /**
   * From now on the program's variables are reported before each draw and question. If `isClosely`, that is also
   * done where it shows something or breaks, as the end of a game has neither.
   */
  watch(isClosely = false): void {
    this.state = new State();
    this.isWatchedClosely = isClosely;
  }

  /** Runs the main file, with `opening` as a line before its first. */
  start(opening: string, data: PlacedFile[]): void {
    const [main, ...helpers] = this.code.files;
    const folder = new VirtualFileSystem();
    for (const { place, bytes } of data) folder.writeFile(place, bytes);
    this.guarded(() => {
      this.events = executeCode(
        `websave('patch'); ${opening}\n${main?.source}`,
        {
          session: this.session,
          optimization: '0', // its compiler needs `eval`, which the page forbids
          displayResults: true,
          customBuiltins: { websave: (_, given: RuntimeValue[]) => this.serve(given) },
          fileIO: new BrowserFileIOAdapter(folder),
          system: new BrowserSystemAdapter(folder),
          implicitCwdPath: null,
          onOutput: (text) => {
            this.session.forgetOutput();
            if (this.isWatchedClosely) this.tellState();
            this.print(text);
          },
        },
        [...helpers, ...this.code.standIns],
        main?.name,
      ).uihtmlSession;
    });
  }

  /** Calls the function that the opening gave to `websave('keep', …)`. It must return text. */
  call(given: Argument[]): string {
    const { session, events, kept } = this;
    if (!events || !kept) return '';
    return this.guarded(() => toString(session.callLater(events, kept, () => given.map(valueOf)))) ?? '';
  }

  /** Writes an event for the checker. */
  tell(kind: string, site = noSite, ...fields: Field[]): void {
    this.channel.write(eventOf(kind, site, fields));
  }

  /** Ends a game or a call. */
  tellEnding(): void {
    const { cause = 'finished', site, words = '' } = this.unreadHelper() ?? this.failure ?? {};
    this.failure = undefined;
    this.tell(cause, site, words);
  }

  onStep(): void {
    if (this.failure || this.channel.isOverdue()) this.stop('endless');
  }

  onError(error: unknown): void {
    if (this.failure || this.lastError?.error === error) return;
    if (this.isWatchedClosely) this.tellState();
    const site = this.site();
    const [file, line] = this.session.stack()[0] ?? [null, 0];
    // recreo_play only calls the student's function, and so is where a result that was never set is missed.
    const isOurs = file !== 'recreo_play.m' && this.code.standIns.some(({ name }) => name === file);
    const isOwn = this.placeOf(file, line) !== undefined;
    const failure = isOwn ? failureOf(error, this.code.slips, this.lineAt(site)) : failureOf(error, []);
    if (isOurs && failure.cause === 'crashed' && !isMistake(error)) failure.cause = 'unsupported';
    this.lastError = { error, failure: { ...failure, site } };
    if (failure.cause === 'unsupported') this.failure = this.lastError.failure;
  }

  /** On one line, as the command line shows it. A variable that stands alone has its name, and not `ans`. */
  onDisplay(value: RuntimeValue, name?: string): void {
    if (name === undefined) {
      const site = this.site();
      const [names, place] = [loneNamesIn(this.lineAt(site)), `${site[0]}:${site[1]}`];
      this.lastDisplay = { place, count: this.lastDisplay.place === place ? this.lastDisplay.count + 1 : 0 };
      name = names[this.lastDisplay.count % names.length] ?? 'ans';
    }
    this.print(`${name} = ${displayValue(value)}\n`);
  }

  /** A call of `websave`, from the opening or from the numbl_*.m files of the adapter. */
  private serve([request = '', first = '', fields = '', last = '']: RuntimeValue[]): RuntimeValue | void {
    switch (toString(request)) {
      case 'patch':
        return this.session.patch(this);
      case 'keep':
        return void (this.kept = first);
      case 'stop':
        return this.stop(toString(first) as Failure['cause']);
      case 'tell':
        return this.print(
          eventOf(toString(first), noSite, [...numbersOf(fields), numbersOf(last).join(' ')]),
        );
      case 'styling':
        return this.print(eventOf('styling', noSite, [...numbersOf(first), toString(fields)]));
      case 'mark':
        return this.tell(toString(first), this.site(), ...numbersOf(fields));
      case 'ask':
        if (!numbersOf(last)[0]) this.tellState();
        return RTV.char(this.ask(toString(first), numbersOf(fields)));
      default:
        throw new Error('websave');
    }
  }

  private tellState(): void {
    if (!this.state) return;
    const workspaces = this.session.workspaces(this.code.files.map(({ name }) => name));
    const changes = this.state.changesIn(workspaces, Object.entries(this.session.globals));
    if (changes) this.tell('state', noSite, changes);
  }

  private ask(kind: string, fields: number[]): string {
    this.tell(kind, this.site(), ...fields);
    const reply = this.channel.takeReply();
    if (reply === '' || reply === '!') this.stop('finished');
    this.channel.allow(this.patience);
    return reply;
  }

  private stop(cause: Failure['cause']): never {
    this.failure ??= { cause, words: '', site: this.site() };
    return this.session.cancel();
  }

  private site(): Site {
    const places = this.session.stack().map(([file, line]) => this.placeOf(file, line));
    const [inner, outer] = places.filter((place) => place !== undefined);
    return [inner?.[0] ?? '', inner?.[1] ?? 0, outer?.[1] ?? 0];
  }

  /** As the student sees it, without the opening. Nothing for a line that is not theirs. */
  private placeOf(file: string | null, line: number): [string, number] | undefined {
    const number = this.code.files.findIndex(({ name }) => name === file);
    const own = number === 0 ? line - 1 : line;
    return file !== null && number >= 0 && own > 0 ? [file, own] : undefined;
  }

  private lineAt([file, line]: Site): string {
    return this.code.files.find(({ name }) => name === file)?.source.split('\n')[line - 1] ?? '';
  }

  private guarded<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.failure ??= this.lastError?.failure ?? this.failureToLoad(error);
      return undefined;
    } finally {
      this.lastError = undefined;
    }
  }

  /** numbl passes over a helper that has a syntax error, and later says only that its name is undefined. */
  private unreadHelper(): Execution['failure'] {
    const helper = this.code.files.find(({ name }) => name === `${this.failure?.words}.m`);
    if (!helper) return undefined;
    try {
      executeCode(`return\n${helper.source}`, { optimization: '0' });
    } catch (error) {
      const { line = 1 } = error as { line?: number };
      return { ...failureOf(error, []), site: [helper.name, line - 1, 0] };
    }
    return undefined;
  }

  /** No statement raised it, as with a syntax error. */
  private failureToLoad(error: unknown): Execution['failure'] {
    const { file, line } = error as { file?: string | null; line?: number | null };
    const [name = '', number = 0] = this.placeOf(file ?? this.code.files[0]?.name ?? '', line ?? 0) ?? [];
    return { ...failureOf(error, this.code.slips), site: [name, number, 0] };
  }
}
