import { unpacked, WorkerClient } from '../src/core';
import type { Reply } from '../src/protocol';
import type { Calls, CheckerApi, Message, ProgrammingLanguage } from './protocol';

// A worker from a data: URL has an origin of its own, and so none of the page's storage. It keeps the page's
// security policy, which allows no connection. Its code is too long for the URL, and follows as a message.
const opener = `data:text/javascript,${encodeURIComponent(
  `addEventListener('message', ({ data }) =>
    import(URL.createObjectURL(data)).then(() => postMessage({ isLoaded: true }), reportError), { once: true })`,
)}`;

const parts = new Map<string, Promise<Blob>>();

/** A file embedded in the page, unpacked once, on first use. */
export function part(id: string): Promise<Blob> {
  const blob = parts.get(id) ?? unpacked(id);
  parts.set(id, blob);
  return blob;
}

interface Answer<Name extends keyof Calls> {
  value: Calls[Name][1];
  file: Blob;
}

/** Its news is the share that is done of a long call. */
export class LabWorker extends WorkerClient<CheckerApi, number> {
  private readonly started: Promise<void>;

  constructor(program: 'desk' | ProgrammingLanguage) {
    super(new Worker(opener, { type: 'module' }));
    this.started = this.start(program);
    this.started.catch(() => undefined); // each call reports it
  }

  /** Gives the reply's file as well as its value. */
  async send<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0],
    file = new Blob(),
  ): Promise<Answer<Name>> {
    const message = { call, request, file } as Message;
    return (await this.replyTo(this.started.then<Reply>(() => this.api.call(message)))) as Answer<Name>;
  }

  async call<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0],
    file?: Blob,
  ): Promise<Calls[Name][1]> {
    return (await this.send(call, request, file)).value;
  }

  private async start(program: string): Promise<void> {
    this.worker.postMessage(new Blob([await part(program)], { type: 'text/javascript' }));
    // A call that came before the code had loaded would be lost.
    await new Promise<void>((resolve) =>
      this.worker.addEventListener(
        'message',
        ({ data }: MessageEvent<object>) => 'isLoaded' in data && resolve(),
      ),
    );
    await this.api.start(await part('checker'));
  }
}
