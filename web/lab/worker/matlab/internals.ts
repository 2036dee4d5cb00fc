// All that uses numbl's private parts. web/test/lab/numbl.test.js checks each of them, for when numbl is upgraded.
import { RTV, SessionState } from 'numbl';
import type { RuntimeValue, UihtmlSession } from 'numbl';
// The package names these types but does not export them.
import type { Runtime } from '../../../node_modules/numbl/dist-lib/numbl-core/runtime/runtime';
import type { CallFrame } from '../../../node_modules/numbl/dist-lib/numbl-core/interpreter/callFrame';

export interface Hooks {
  /** At each lap of a loop and each call. */
  onStep(): void;
  /** For each statement that an error passes through, the innermost first, and before any `catch`. */
  onError(error: unknown): void;
  /** For a statement with no semicolon. numbl gives no name unless it is an assignment. */
  onDisplay(value: RuntimeValue, name?: string): void;
}

export interface Workspace {
  /** The name of its function. A script has that of whatever called it, and the main script has none. */
  scope: string;
  variables: [name: string, value: RuntimeValue][];
}

// recreo_object in numbl_primitives.m makes these.
function isHandle(value: unknown): boolean {
  const { kind, data } = (value ?? {}) as { kind?: string; data?: ArrayLike<number> };
  const number = kind === 'tensor' && data?.length === 1 ? data[0] : value;
  return typeof number === 'number' && number % 1 === 2 ** -12;
}

export class PatchedSession extends SessionState {
  private action?: () => void;

  private get runtime(): Runtime {
    return this.baseEnv.rt as unknown as Runtime;
  }

  /** numbl has no `mlock`, with which our functions would keep their state from the student's `clear all`. */
  override clearPersistents(isCleared: (file: string) => boolean = () => true): void {
    super.clearPersistents((file) => !/^recreo_(?!script)/.test(file) && isCleared(file));
  }

  /** Only from inside running code, as there is no runtime before. */
  patch(hooks: Hooks): void {
    const { runtime } = this;
    const original = Object.getPrototypeOf(runtime) as Runtime;
    runtime.checkCancel = () => hooks.onStep();
    runtime.withScope = <Result>(statement: () => Result): Result => {
      try {
        return original.withScope.call(runtime, statement) as Result;
      } catch (error) {
        hooks.onError(error);
        throw error;
      }
    };
    runtime.displayAssign = (name, value) => hooks.onDisplay(value as RuntimeValue, name);
    runtime.displayResult = (value) => hooks.onDisplay(value as RuntimeValue);
    // numbl would stay at the last line of the function that has returned.
    runtime.popCallFrame = () => {
      const frame = runtime.$callStack.pop();
      if (frame) [runtime.$file, runtime.$line] = [frame.callerFile, frame.callerLine];
    };
    runtime.getMember = (base, name, wanted) =>
      isHandle(base)
        ? runtime.dispatch('get', 1, [base, RTV.char(name)])
        : original.getMember.call(runtime, base, name, wanted);
    runtime.setMemberReturn = (base, name, value) => {
      if (!isHandle(base)) return original.setMemberReturn.call(runtime, base, name, value);
      runtime.dispatch('set', 0, [base, RTV.char(name), value]);
      return base;
    };
    runtime.uihtmlCallbacks.set('recreo', {
      HTMLEventReceived: runtime.makeUserFuncHandle(() => this.action?.()),
    });
  }

  /** The running line, and then each that called it. */
  stack(): [file: string | null, line: number][] {
    const { $file, $line, $callStack } = this.runtime;
    const callers = $callStack.map((frame): [string | null, number] => [frame.callerFile, frame.callerLine]);
    return [[$file, $line], ...callers.reverse()];
  }

  /** Of the running calls in `files`, the innermost first. An anonymous function has none. */
  workspaces(files: string[]): Workspace[] {
    const found: Workspace[] = [];
    for (let frame = this.runtime.codeSite() as CallFrame | undefined; frame; frame = frame.caller) {
      const { env } = frame;
      const scope = env === this.baseEnv ? '' : env.persistentFuncId?.split(':').at(-1);
      if (scope === undefined || !files.includes(frame.file)) continue;
      // numbl keeps `nargin` and the like as variables, after a `$`.
      const locals = [...env.vars].filter(([name]) => !name.startsWith('$'));
      const globals = Object.entries(this.globals).filter(([name]) => env.globalNames.has(name));
      found.push({ scope, variables: [...globals, ...locals] });
    }
    return found;
  }

  /** numbl keeps all that is printed, which a flood would make too much. */
  forgetOutput(): void {
    this.runtime.outputLines.length = 0;
  }

  /** Throws the one error that no `catch` of the student's can swallow. */
  cancel(): never {
    this.runtime.cancelFlag = Int32Array.of(1);
    try {
      (Object.getPrototypeOf(this.runtime) as Runtime).checkCancel.call(this.runtime);
    } finally {
      this.runtime.cancelFlag = null;
    }
    throw new Error('numbl was not cancelled.');
  }

  /** Calls a function handle after the code has ended. Only a UI event can, and a new start is 50 times slower. */
  callLater(events: UihtmlSession, handle: RuntimeValue, given: () => RuntimeValue[]): RuntimeValue {
    let result: unknown;
    this.action = () => this.runtime.withScope(() => void (result = this.runtime.index(handle, given(), 1)));
    events.dispatchEvent('recreo', 'HTMLEventReceived', { data: 0 });
    return result as RuntimeValue;
  }
}
