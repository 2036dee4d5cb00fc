// The lab's workers, as the page sees them.
import { Failure, Stopped, unpacked } from '../src/core';
import { words } from '../src/words';
import type { Calls, Reply, Tongue } from './protocol';

// A worker from a data: URL has an origin of its own, and so none of the page's storage. It keeps the page's
// security policy, which allows no connection. Its code is too long for the URL, and follows as a message.
const opener = `data:text/javascript,${encodeURIComponent(
  `onmessage = ({ data }) => import(URL.createObjectURL(data)).then(
    () => postMessage({ value: null }), (error) => postMessage({ crash: String(error) }))`,
)}`;

const parts = new Map<string, Promise<Blob>>();

/** One of the things packed into the file, which is unpacked when it is first needed. */
export function part(id: string): Promise<Blob> {
  const blob = parts.get(id) ?? unpacked(id);
  parts.set(id, blob);
  return blob;
}

export interface Answer<Name extends keyof Calls> {
  value: Calls[Name][1];
  file: Blob;
}

export class LabWorker {
  /** Given the share that is done of a long call. */
  onNews?: (share: number) => void;
  private readonly worker = new Worker(opener, { type: 'module' });
  private readonly waiting: { resolve(answer: unknown): void; reject(error: Error): void }[] = [];
  private readonly started: Promise<unknown>;
  private ended?: Error;

  constructor(program: 'desk' | Tongue) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.onerror = () => this.stop(new Failure(words.cannotRun));
    this.started = (async () => {
      await this.post(new Blob([await part(program)], { type: 'text/javascript' }));
      await this.post({ call: 'start', request: {}, file: await part('checker') });
    })();
    this.started.catch(() => undefined); // each call reports it
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  async send<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0],
    file = new Blob(),
  ): Promise<Answer<Name>> {
    await this.started;
    return (await this.post({ call, request, file })) as Answer<Name>;
  }

  async call<Name extends keyof Calls>(
    call: Name,
    request: Calls[Name][0],
    file?: Blob,
  ): Promise<Calls[Name][1]> {
    return (await this.send(call, request, file)).value;
  }

  /** At once, whatever it is doing. */
  stop(reason: Error = new Stopped()): void {
    this.ended ??= reason;
    this.worker.terminate();
    for (const call of this.waiting.splice(0)) call.reject(reason);
  }

  private post(message: object): Promise<unknown> {
    if (this.ended) return Promise.reject(this.ended);
    this.worker.postMessage(message);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private receive(reply: Reply): void {
    if ('news' in reply) this.onNews?.(Number(reply.news) || 0);
    else if ('crash' in reply) this.stop(new Failure(words.crashed(String(reply.crash))));
    else if ('failure' in reply) this.waiting.shift()?.reject(new Failure(reply.failure.message));
    else if ('refusal' in reply)
      this.waiting.shift()?.reject(new Failure(reply.refusal.message, reply.refusal.setting));
    else this.waiting.shift()?.resolve(reply);
  }
}
