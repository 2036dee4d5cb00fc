import { transferHandlers, wrap } from 'comlink';
import type { Remote } from 'comlink';
import type { Calls, CoreApi, News, Reply, Text } from './protocol';
import { words } from './words';

/** An error with a message for the user. `setting` is the key of the field at fault, and `field` its label. */
export class Failure extends Error {
  constructor(
    readonly text: Text,
    readonly setting = '',
    readonly field?: Text,
  ) {
    super(text.en);
  }
}

/** The call's worker was stopped on purpose. It is not shown to the user. */
export class Stopped extends Error {}

// A worker may run a student's code, so it can reply with data only, and not with an object that the page calls.
transferHandlers.delete('proxy');

/** Calls a worker through comlink, which by itself would leave the calls to a stopped worker waiting for ever. */
export class WorkerClient<Api, Progress> {
  /** A worker posts its news as plain messages. A comlink callback would let it reach into the page. */
  onNews?: (news: Progress) => void;
  protected readonly api: Remote<Api>;
  private readonly pending = new Set<(reason: Error) => void>();
  private ended?: Error;

  constructor(protected readonly worker: Worker) {
    this.api = wrap<Api>(worker);
    worker.onmessage = ({ data }: MessageEvent<{ news?: Progress }>) => {
      if (data.news !== undefined && !this.ended) this.onNews?.(data.news);
    };
    worker.onerror = () => this.stop(new Failure(words.cannotRun));
  }

  get hasEnded(): boolean {
    return this.ended !== undefined;
  }

  get isBusy(): boolean {
    return this.pending.size > 0;
  }

  /** Ends the worker at once, and rejects its pending calls and all later ones. */
  stop(reason: Error = new Stopped()): void {
    this.ended ??= reason;
    this.worker.terminate();
    for (const reject of this.pending) reject(this.ended);
    this.pending.clear();
  }

  /** Throws the C++ code's errors as Failures. An exception in the worker is a crash, and ends it. */
  protected async replyTo(call: Promise<Reply>): Promise<{ value: unknown; file?: Blob }> {
    if (this.ended) throw this.ended;
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.pending.add(reject);
      call.then(
        (reply) => {
          this.pending.delete(reject);
          resolve(reply);
        },
        (error: unknown) => this.stop(new Failure(words.crashed(String(error)))),
      );
    });
    if ('failure' in reply) throw new Failure(reply.failure.message);
    if ('refusal' in reply)
      throw new Failure(reply.refusal.message, reply.refusal.setting, reply.refusal.field);
    return reply;
  }
}

let program: { wasm: Uint8Array; script: string } | undefined;

/** The text of an element further on in the file, as soon as all of it has arrived. */
function embedded(id: string): Promise<string> {
  return new Promise((resolve) => {
    const look = () => {
      const element = document.getElementById(id);
      if (!element?.nextSibling) return;
      watcher.disconnect();
      resolve(element.textContent);
    };
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { childList: true });
    look();
  });
}

/** The file that scripts/assemble.js stored in that element, gzipped and in base64. */
export async function unpacked(id: string): Promise<Blob> {
  const letters = atob(await embedded(id));
  const packed = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) packed[i] = letters.charCodeAt(i);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).blob();
}

/** Unpacks the core from the page itself. Call it once, before making a Core. */
export async function unpackCore(): Promise<void> {
  program = {
    wasm: new Uint8Array(await (await unpacked('core')).arrayBuffer()),
    script: URL.createObjectURL(new Blob([await embedded('worker')], { type: 'text/javascript' })),
  };
}

/**
 * The C++ core in a worker of its own. Each match has one, so a set-up that is refused or cancelled never
 * touches the current game, and stopping a core gives back all its memory.
 */
export class Core extends WorkerClient<CoreApi, News> {
  constructor() {
    if (!program) throw new Failure(words.cannotRun);
    super(new Worker(program.script));
    void this.api.start(program.wasm);
  }

  async call<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0],
    file: string | Uint8Array = '',
  ): Promise<Calls[Name][1]> {
    return (await this.replyTo(this.api.call({ call, ...request }, file))).value as Calls[Name][1];
  }
}

/** The message to show for a caught error, or none if it is `Stopped`. */
export function failureOf(error: unknown): Failure | undefined {
  if (error instanceof Stopped) return undefined;
  return error instanceof Failure ? error : new Failure(words.crashed(String(error)));
}
