// Runs after Emscripten's core.js, in the same script.
import { expose } from 'comlink';
import type { CoreApi, News, Reply } from './protocol';

interface Module {
  writeArrayToMemory(bytes: Uint8Array, address: number): void;
  UTF8ToString(address: number): string;
  _recreo_inbox(bytes: number): number;
  _recreo_call(): number;
}

declare function createCore(options: {
  wasmBinary: Uint8Array;
  tell: (json: string) => void;
}): Promise<Module>;

const encoder = new TextEncoder();
let loading: Promise<Module>;

expose({
  start(wasmBinary) {
    loading = createCore({ wasmBinary, tell: (json) => postMessage({ news: JSON.parse(json) as News }) });
  },
  async call(request, file) {
    const core = await loading;
    const line = encoder.encode(`${JSON.stringify(request)}\n`);
    const bytes = typeof file === 'string' ? encoder.encode(file) : file;
    const inbox = core._recreo_inbox(line.length + bytes.length);
    core.writeArrayToMemory(line, inbox);
    core.writeArrayToMemory(bytes, inbox + line.length);
    return JSON.parse(core.UTF8ToString(core._recreo_call())) as Reply;
  },
} satisfies CoreApi);
