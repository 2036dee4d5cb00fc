// Runs after Emscripten's core.js, in the same script.
import type { News, Reply } from './protocol';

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

let loading: Promise<Module> | undefined;

function send(reply: Reply): void {
  postMessage(reply);
}

function call(core: Module, request: Uint8Array): Reply {
  core.writeArrayToMemory(request, core._recreo_inbox(request.length));
  return JSON.parse(core.UTF8ToString(core._recreo_call())) as Reply;
}

onmessage = ({ data }: MessageEvent<Uint8Array>) => {
  if (!loading) {
    loading = createCore({ wasmBinary: data, tell: (json) => send({ news: JSON.parse(json) as News }) });
    return;
  }
  loading.then((core) => send(call(core, data))).catch((error: unknown) => send({ crash: String(error) }));
};
