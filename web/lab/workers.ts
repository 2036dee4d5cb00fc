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

const modules = new Map<string, Promise<WebAssembly.Module>>();

/** Workers that share a module share its machine code, which is optimised as it runs. None can change it. */
export function compiled(id: string): Promise<WebAssembly.Module> {
  const module =
    modules.get(id) ?? unpacked(id).then(async (wasm) => WebAssembly.compile(await wasm.arrayBuffer()));
  modules.set(id, module);
  return module;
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

  /** Gives the reply's file as well as its value. Stopping the worker also ends the wait for a request. */
  async send<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0] | Promise<Calls[Name][0]>,
    file = new Blob(),
  ): Promise<Answer<Name>> {
    const reply = Promise.all([request, this.started]).then<Reply>(([request]) =>
      this.api.call({ call, request, file } as Message),
    );
    return (await this.replyTo(reply)) as Answer<Name>;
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
    await this.api.start(await compiled('checker'));
  }
}
