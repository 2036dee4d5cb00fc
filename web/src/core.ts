import type { Calls, News, Reply, Text } from './protocol';
import { words } from './words';

/** Something that the player can read. `setting` is the key of the field at fault, and `field` its name. */
export class Failure extends Error {
  constructor(
    readonly text: Text,
    readonly setting = '',
    readonly field?: Text,
  ) {
    super(text.en);
  }
}

/** The call's core was stopped, so nobody wants its answer. */
export class Stopped extends Error {}

interface Waiting {
  resolve(value: unknown): void;
  reject(error: Error): void;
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

/** What the build packed into that element. */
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
 * touches the game in hand, and stopping a core gives back all its memory.
 */
export class Core {
  onNews?: (news: News) => void;
  private readonly worker: Worker;
  private readonly waiting: Waiting[] = [];
  private ended?: Error;

  constructor() {
    if (!program) throw new Failure(words.cannotRun);
    this.worker = new Worker(program.script);
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.onerror = () => this.end(new Failure(words.cannotRun));
    this.worker.postMessage(program.wasm);
  }

  get hasEnded(): boolean {
    return this.ended !== undefined;
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  call<Name extends keyof Calls>(call: Name, request: Calls[Name][0], file: string | Uint8Array = ''): Promise<Calls[Name][1]> {
    if (this.ended) return Promise.reject(this.ended);
    const message = new Uint8Array([`${JSON.stringify({ call, ...request })}\n`, file].flatMap((part) => [...(typeof part === 'string' ? new TextEncoder().encode(part) : part)]));
    this.worker.postMessage(message, [message.buffer]);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  stop(): void {
    this.end(new Stopped());
  }

  private receive(reply: Reply): void {
    if (this.ended) return;
    if ('news' in reply) this.onNews?.(reply.news);
    else if ('crash' in reply) this.end(new Failure(words.crashed(reply.crash)));
    else if ('failure' in reply) this.waiting.shift()?.reject(new Failure(reply.failure.message));
    else if ('refusal' in reply)
      this.waiting
        .shift()
        ?.reject(new Failure(reply.refusal.message, reply.refusal.setting, reply.refusal.field));
    else this.waiting.shift()?.resolve(reply.value);
  }

  private end(reason: Error): void {
    this.ended = reason;
    this.worker.terminate();
    for (const call of this.waiting.splice(0)) call.reject(reason);
  }
}

/** What to tell the player of something thrown, or nothing if it was only stopped. */
export function failureOf(error: unknown): Failure | undefined {
  if (error instanceof Stopped) return undefined;
  return error instanceof Failure ? error : new Failure(words.crashed(String(error)));
}
