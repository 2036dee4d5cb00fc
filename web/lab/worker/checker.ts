// The C++ checker, and the worker's side of the page's calls.
import createChecker from 'checker';
import type { Module } from 'checker';
import { expose } from 'comlink';
import type { Reply } from '../../src/protocol';
import type { Calls, CheckerApi, Message } from '../protocol';
import type { Interpreter } from './interpreter';

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const newline = 10;
const newsInterval = 200;

let share = 0;
let lastNews = 0;

/** Posts the progress, which also tells the page that this worker has not hung. */
export function reportAlive(now = Date.now()): void {
  if (Math.abs(now - lastNews) < newsInterval) return;
  lastNews = now;
  postMessage({ news: share });
}

/** The checker replied with a refusal or a failure. */
export class Refused extends Error {
  constructor(readonly reply: Reply) {
    super();
  }
}

interface Answer<Value> {
  value: Value;
  bytes: Uint8Array<ArrayBuffer>;
}

export class Checker {
  /** What runs the student's program during the next call. */
  interpreter?: Interpreter;
  private module!: Module;

  static async start(wasm: WebAssembly.Module): Promise<Checker> {
    const checker = new Checker();
    checker.module = await createChecker({
      instantiateWasm: (imports, receive) =>
        WebAssembly.instantiate(wasm, imports).then(receive, reportError),
      tell: (done) => {
        share = done;
        reportAlive();
      },
      order: (json) => checker.interpreter?.(json, (line) => checker.hear(line)) ?? 0,
    });
    return checker;
  }

  /** A request and its reply are each a line of JSON, which the bytes of a file may follow. */
  call<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0],
    file: Uint8Array = new Uint8Array(),
  ): Answer<Calls[Name][1]> {
    share = 0;
    this.put(encoder.encode(`${JSON.stringify({ ...request, call })}\n`), file);
    const address = this.module._recreo_call();
    const size = this.module._recreo_reply_size();
    const whole = this.module.HEAPU8.subarray(address, address + size);
    const lineEnd = whole.indexOf(newline);
    const reply = JSON.parse(decoder.decode(whole.subarray(0, lineEnd))) as Reply;
    if (!('value' in reply)) throw new Refused(reply);
    return { value: reply.value as Calls[Name][1], bytes: whole.slice(lineEnd + 1) };
  }

  private hear(line: string): string | undefined {
    const most = 3 * line.length;
    const inbox = this.module._recreo_inbox(most);
    const { written } = encoder.encodeInto(line, this.module.HEAPU8.subarray(inbox, inbox + most));
    const reply = this.module._recreo_hear(written);
    return reply === 0 ? undefined : this.module.UTF8ToString(reply);
  }

  private put(line: Uint8Array, file: Uint8Array): void {
    const inbox = this.module._recreo_inbox(line.length + file.length); // may replace HEAPU8
    this.module.HEAPU8.set(line, inbox);
    this.module.HEAPU8.set(file, inbox + line.length);
  }
}

/** Exposes `answer` to the page. Calls may overlap, so it must not await between steps that belong together. */
export function serve(answer: (checker: Checker, message: Message) => Promise<Reply>): void {
  let checker: Checker;
  expose({
    async start(wasm) {
      checker = await Checker.start(wasm);
    },
    call: (message) =>
      answer(checker, message).catch((error: unknown) => {
        if (error instanceof Refused) return error.reply;
        throw error;
      }),
  } satisfies CheckerApi);
}

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}
