// One start of a student's MATLAB code in numbl. All that reaches into numbl's runtime is in this file.
import {
  BrowserFileIOAdapter,
  BrowserSystemAdapter,
  displayValue,
  executeCode,
  SessionState,
  VirtualFileSystem,
} from 'numbl';
import type { UihtmlSession } from 'numbl';
// The package names this type but does not export it.
import type { Runtime } from '../../../node_modules/numbl/dist-lib/numbl-core/runtime/runtime';
import type { Channel } from '../channel';
import type { MatlabCode, PlacedFile } from '../interpreter';
import missing from './missing.m';
import { troubleOf } from './trouble';
import type { Trouble } from './trouble';
import { numbersOf, textOf } from './values';
import type { StandIn, Value } from './values';

export type Site = [file: string, line: number, caller: number];
export type Ending = Trouble & { site: Site };

/** The properties of a number that is the handle of a figure or of something in it. */
export interface Handles {
  has(value: unknown): value is number;
  get(handle: number, name: string): Value;
  set(handle: number, name: string, value: Value): void;
}

// numbl calls a stand-in only if it has a function of that name. Any other is reached through this one, which
// nothing in a game calls.
const doorway = 'websave';

const supplied = new Map(
  missing
    .split(/^(?=function )/m)
    .slice(1)
    .map((source) => [/(\w+)\(/.exec(source)?.[1] ?? '', source]),
);

const known = new Map<string, boolean>();

function learn(names: string[]): void {
  const fresh = names.filter((name) => !known.has(name));
  if (fresh.length === 0) return;
  const probe = `found = [${fresh.map((name) => `exist('${name}', 'builtin')`).join(', ')}];`;
  const found = numbersOf(executeCode(probe, { optimization: '0' }).variableValues.found)?.data ?? [];
  fresh.forEach((name, place) => known.set(name, found[place] !== 0));
}

/** The statements of a line that are a name and no more, with no semicolon to hide them. */
function loneNamesIn(line: string): string[] {
  const code = line.replace(/%.*|\([^()]*\)|\[[^[\]]*\]/g, (part) => (part.startsWith('%') ? '' : '()'));
  const names = [...code.matchAll(/(?<=^|[,;])\s*([a-z]\w*)\s*(?=,|$)/gi)].map(([, name = '']) => name);
  return names.filter((name) => !/^(end|else|otherwise|try|catch|break|continue|return)$/.test(name));
}

export class Run {
  /** The first thing that ends the run, or that puts it in doubt, though the student's `catch` may swallow it. */
  ending?: Ending;
  private readonly session = new SessionState();
  private readonly seeded = new SessionState();
  private entry?: Value;
  private later?: UihtmlSession;
  private action?: () => void;
  private latest?: { error: unknown; ending: Ending };

  /** `print` is given what the program prints. */
  constructor(
    private readonly code: MatlabCode,
    private readonly data: PlacedFile[],
    private readonly channel: Channel,
    private readonly print: (text: string) => void,
  ) {}

  private get runtime(): Runtime {
    return this.session.baseEnv.rt as unknown as Runtime;
  }

  /** Runs a script to its end. Of a function's file it runs nothing, and leaves the function to `call`. */
  start(standIns: Record<string, StandIn>, handles: Handles, parseOnly = false): void {
    const [main, ...helpers] = this.code.files;
    const folder = new VirtualFileSystem();
    for (const { place, bytes } of this.data) folder.writeFile(place, bytes);
    const enter: StandIn = ([first, ...given], wanted) => {
      const name = textOf(first);
      if (name !== undefined) return standIns[name]?.(given, wanted);
      this.entry = first;
      this.watch(handles);
    };
    const calls = Object.entries({ ...standIns, [doorway]: enter }).map(([name, standIn]) => [
      name,
      (wanted: number, given: Value[]) => standIn(given, wanted),
    ]);
    const { entry } = this.code;
    const opening = parseOnly
      ? 'return'
      : entry
        ? `recreo = @${entry}; ${doorway}(recreo); return`
        : `${doorway}();`;
    this.guarded(() => {
      this.later = executeCode(
        `${opening}\n${main?.source}`,
        {
          session: this.session,
          optimization: '0', // its compiler needs `eval`, which the page forbids
          displayResults: true,
          customBuiltins: Object.fromEntries(calls) as Record<string, () => unknown>,
          fileIO: new BrowserFileIOAdapter(folder),
          system: new BrowserSystemAdapter(folder),
          implicitCwdPath: null,
          onOutput: (text) => {
            this.runtime.outputLines.length = 0;
            this.print(text);
          },
        },
        [...helpers, ...this.library(Object.keys(standIns))],
        main?.name,
      ).uihtmlSession;
    });
  }

  /** Calls the student's function, and gives nothing if it fails. */
  call(given: () => Value[], wanted: number, use: (results: Value[]) => void): void {
    this.action = () =>
      this.runtime.withScope(() => use([this.runtime.index(this.entry, given(), wanted)].flat() as Value[]));
    this.guarded(() => this.later?.dispatchEvent('recreo', 'HTMLEventReceived', { data: 0 }));
  }

  /** Writes an event for the checker. */
  tell(kind: string, site: Site = ['', 0, 0], ...fields: (string | number)[]): void {
    const words = fields.map((field) => String(field).replace(/\s+/g, ' '));
    this.channel.write(`\x1e${[kind, ...site, ...words].join('\t')}\n`);
  }

  /** Ends a game or a call. */
  tellEnding(): void {
    const { kind = 'finished', site, words = '' } = this.ending ?? {};
    this.ending = undefined;
    this.tell(kind, site, words);
  }

  /** For numbl's own random numbers. */
  seed(seed: number): void {
    executeCode(`rng(${seed >>> 0})`, { session: this.seeded, optimization: '0' });
    Object.assign(this.session.rng, this.seeded.rng, { state: this.seeded.rng.state?.slice() });
  }

  /** One of numbl's own functions. */
  builtin(name: string, ...given: Value[]): Value {
    return this.runtime.callBuiltin(name, 1, given) as Value;
  }

  site(): Site {
    const { $file, $line, $callStack } = this.runtime;
    const callers = $callStack
      .map(({ callerFile, callerLine }) => this.place(callerFile, callerLine))
      .reverse();
    const [inner, outer] = [this.place($file, $line), ...callers].filter((place) => place !== undefined);
    return [inner?.[0] ?? '', inner?.[1] ?? 0, outer?.[1] ?? 0];
  }

  /** Ends the run in a way that no `catch` can swallow. */
  stop(kind: Trouble['kind']): never {
    this.ending ??= { kind, words: '', site: this.site() };
    this.runtime.cancelFlag = Int32Array.of(1);
    try {
      (Object.getPrototypeOf(this.runtime) as Runtime).checkCancel.call(this.runtime);
    } finally {
      this.runtime.cancelFlag = null;
    }
    throw new Error('numbl was not cancelled.');
  }

  /** In the student's own files, where the main one has a line of ours before its first. */
  private place(file: string | null, line: number): [string, number] | undefined {
    const number = this.code.files.findIndex(({ name }) => name === file);
    const own = number === 0 ? line - 1 : line;
    return file !== null && number >= 0 && own > 0 ? [file, own] : undefined;
  }

  private sourceLine(file: string, line: number): string {
    return this.code.files.find(({ name }) => name === file)?.source.split('\n')[line - 1] ?? '';
  }

  private library(standIns: string[]): MatlabCode['files'] {
    const { mentioned, files } = this.code;
    const isWanted = (name: string) =>
      mentioned.includes(name) && !files.some((file) => file.name === `${name}.m`);
    learn(standIns.filter(isWanted));
    const doors = standIns
      .filter((name) => isWanted(name) && !known.get(name))
      .map((name): [string, string] => [
        name,
        `function varargout = ${name}(varargin)\nif nargout == 0, ${doorway}('${name}', varargin{:});\nelse, [varargout{1:nargout}] = ${doorway}('${name}', varargin{:}); end\nend`,
      ]);
    const functions = [...supplied].filter(([name]) => isWanted(name));
    return [...new Map([...doors, ...functions])].map(([name, source]) => ({ name: `${name}.m`, source }));
  }

  private guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      const { file, line } = error as { file?: string | null; line?: number | null };
      const [name = '', number = 0] = this.place(file ?? this.code.files[0]?.name ?? '', line ?? 0) ?? [];
      this.ending ??= this.latest?.ending ?? {
        ...troubleOf(error, this.code.own, false),
        site: [name, number, 0],
      };
    }
    this.latest = undefined;
  }

  private note(error: unknown): void {
    if (this.latest?.error === error || this.ending) return;
    const site = this.site();
    const isDeliberate = /\b(error|assert|throw|rethrow)\s*\(/.test(this.sourceLine(site[0], site[1]));
    this.latest = { error, ending: { ...troubleOf(error, this.code.own, isDeliberate), site } };
    if (this.latest.ending.kind === 'unsupported') this.ending = this.latest.ending;
  }

  private watch(handles: Handles): void {
    const { runtime } = this;
    const plain = Object.getPrototypeOf(runtime) as Runtime;
    // numbl calls this at each lap of a loop and each call.
    runtime.checkCancel = () => {
      if (this.ending || this.channel.isOverdue()) this.stop('endless');
    };
    // And this round each statement.
    runtime.withScope = <Result>(statement: () => Result): Result => {
      try {
        return plain.withScope.call(runtime, statement) as Result;
      } catch (error) {
        this.note(error);
        throw error;
      }
    };
    runtime.popCallFrame = () => {
      const frame = runtime.$callStack.pop();
      if (frame) [runtime.$file, runtime.$line] = [frame.callerFile, frame.callerLine];
    };
    runtime.getMember = (base, name, wanted) =>
      handles.has(base) ? handles.get(base, name) : plain.getMember.call(runtime, base, name, wanted);
    runtime.setMemberReturn = (base, name, value) => {
      if (!handles.has(base)) return plain.setMemberReturn.call(runtime, base, name, value);
      handles.set(base, name, value as Value);
      return base;
    };
    // On one line, as the command line shows it.
    runtime.displayAssign = (name, value) => runtime.output(`${name} = ${displayValue(value as Value)}\n`);
    // numbl shows a variable that stands alone as `ans`, where MATLAB gives its name.
    let shown = { place: '', count: 0 };
    runtime.displayResult = (value) => {
      const [file, line] = this.site();
      const names = loneNamesIn(this.sourceLine(file, line));
      shown = { place: `${file}:${line}`, count: shown.place === `${file}:${line}` ? shown.count + 1 : 0 };
      runtime.displayAssign(names[shown.count % names.length] ?? 'ans', value);
    };
    // This is numbl's one way back into a run that has ended, and starting anew for each call is 50 times slower.
    runtime.uihtmlCallbacks.set('recreo', {
      HTMLEventReceived: runtime.makeUserFuncHandle(() => this.action?.()),
    });
  }
}
