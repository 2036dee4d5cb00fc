// What scripts/build-lab.js bundles besides TypeScript.

declare module '*.py' {
  const source: string;
  export default source;
}

declare module 'pyodide/pyodide.asm.mjs' {
  type Options = NonNullable<Parameters<typeof import('pyodide').loadPyodide>[0]>;
  const create: NonNullable<Options['createPyodideModule']>;
  export default create;
}

/** Emscripten's half of src/front/lab/exports.cpp. */
declare module 'checker' {
  export interface Module {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString(address: number): string;
    _recreo_inbox(bytes: number): number;
    _recreo_call(): number;
    _recreo_reply_size(): number;
    _recreo_hear(bytes: number): number;
  }

  export default function createChecker(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
    tell: (share: number) => void;
    order: (json: string) => number;
  }): Promise<Module>;
}

/** Pyodide's list of packages, with none in it. */
declare const LOCK_FILE: string;
