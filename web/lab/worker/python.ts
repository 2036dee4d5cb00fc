// The cell for Python: Pyodide, which is CPython, with the command line's own adapters.
import { loadPyodide } from 'pyodide';
import type { PyodideAPI } from 'pyodide';
import type { PyProxy } from 'pyodide/ffi';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import clockModule from '../../../src/grade/languages/python/adapter/recreo_clock.py';
import eventsModule from '../../../src/grade/languages/python/adapter/recreo_events.py';
import failureModule from '../../../src/grade/languages/python/adapter/recreo_failure.py';
import functionModule from '../../../src/grade/languages/python/adapter/recreo_function.py';
import gameModule from '../../../src/grade/languages/python/adapter/recreo_game.py';
import librariesModule from '../../../src/grade/languages/python/adapter/recreo_libraries.py';
import notebookModule from '../../../src/grade/languages/python/adapter/recreo_notebook.py';
import randomModule from '../../../src/grade/languages/python/adapter/recreo_random.py';
import sourceModule from '../../../src/grade/languages/python/adapter/recreo_source.py';
import stateModule from '../../../src/grade/languages/python/adapter/recreo_state.py';
import systemModule from '../../../src/grade/languages/python/adapter/recreo_system.py';
import type { Calls, Snapshot } from '../protocol';
import { serveCell } from './cell';
import type { Channel } from './channel';
import type { Order, PlacedFile } from './interpreter';
import driverSource from './python.py';

interface Driver {
  connect(allow: (seconds: number) => void, spend: (seconds: number) => void): void;
  start(patience: number, argv: string): void;
  play(command: string): void;
  call(patience: number, given: string): void;
}

/** Each imports only those before it. */
const adapterModules = {
  recreo_events: eventsModule,
  recreo_source: sourceModule,
  recreo_failure: failureModule,
  recreo_state: stateModule,
  recreo_clock: clockModule,
  recreo_random: randomModule,
  recreo_system: systemModule,
  recreo_libraries: librariesModule,
  recreo_notebook: notebookModule,
  recreo_function: functionModule,
  recreo_game: gameModule,
};
const home = '/work';
const mostMemory = 512 << 20;
const pieceBytes = 1 << 18;
const sigprof = 27;
// In milliseconds. The handler is Python too, and must not be interrupted without end.
const betweenSignals = 50;

let python: PyodideAPI;
let pendingSignal = () => 0;

/** Past the limit a program gets a MemoryError, and not a closed tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype; // eslint-disable-line @typescript-eslint/unbound-method
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 65_536 > mostMemory) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Pyodide's has all the memory after its header. Over half is zero, which is not worth copying to each cell. */
function snapshotOf(whole: Uint8Array, memoryBytes: number): Snapshot {
  const memory = whole.subarray(-memoryBytes);
  const pieces = new Map<number, Uint8Array>();
  for (let address = 0; address < memoryBytes; address += pieceBytes) {
    const piece = memory.slice(address, address + pieceBytes);
    if (new Int32Array(piece.buffer).some(Boolean)) pieces.set(address, piece);
  }
  return { header: whole.slice(0, -memoryBytes), pieces };
}

/** Starting Python takes a second or more, and starting from a snapshot of its memory takes a tenth of that. */
async function warm({ wasm, library, snapshot }: Calls['warm'][0]): Promise<Snapshot | undefined> {
  limitMemory();
  // Pyodide fetches its library and its WebAssembly, and nothing can be fetched here.
  self.fetch = (url) =>
    Promise.resolve(new Response(url instanceof URL && url.pathname.endsWith('.wasm') ? null : library));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    // Python asks for a signal every few instructions, so this is a timer that needs no second thread.
    Object.assign(imports?.env ?? {}, { _Py_CheckEmscriptenSignals_Helper: () => pendingSignal() });
    return { module: wasm, instance: await WebAssembly.instantiate(wasm, imports) };
  };
  let memoryBytes = () => 0;
  python = await loadPyodide({
    indexURL: 'file:///',
    createPyodideModule: async (settings) => {
      const module = await createPyodideModule(settings);
      for (const [address, piece] of snapshot?.pieces ?? []) module.HEAPU8.set(piece, address);
      memoryBytes = () => module.HEAPU8.length;
      return module;
    },
    lockFileContents: LOCK_FILE,
    jsglobals: {},
    env: { HOME: home, PYTHONHASHSEED: '0' },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.header,
  });
  if (snapshot) return undefined;
  python.FS.writeFile('/tmp/recreo_lab.py', driverSource);
  python.runPython(`
import sys
sys.path.append("/tmp")
import recreo_lab
sys.path.pop()
recreo_lab.learn(${JSON.stringify(JSON.stringify(adapterModules))})`);
  return snapshotOf(python.makeMemorySnapshot(), memoryBytes());
}

function empty(folder: string): void {
  const { FS } = python;
  for (const name of FS.readdir(folder).filter((name) => name !== '.' && name !== '..')) {
    const path = `${folder}/${name}`;
    if (!FS.isDir(FS.lstat(path).mode)) FS.unlink(path);
    else {
      empty(path);
      FS.rmdir(path);
    }
  }
}

/** A file of scores from one game is not there in the next. */
function layOut(files: PlacedFile[]): void {
  python.FS.chdir(home);
  empty(home);
  for (const { place, bytes } of files) {
    const path = `${home}/${place}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    python.FS.writeFile(path, bytes);
  }
}

function connect(channel: Channel): void {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  python.setStdout({
    write: (bytes: Uint8Array) => {
      channel.write(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  python.setStderr({ write: (bytes: Uint8Array) => bytes.length });
  python.setStdin({
    read: (room: Uint8Array) => encoder.encodeInto(`${channel.takeReply()}\n`, room).written,
  });
  let lastSignal = 0;
  pendingSignal = () => {
    if (!channel.isOverdue() || performance.now() - lastSignal < betweenSignals) return 0;
    lastSignal = performance.now();
    return sigprof;
  };
  python.setInterruptBuffer(new Int32Array(1)); // without one it never asks
}

function open(files: PlacedFile[], channel: Channel): (order: Order) => void {
  const driver = python.pyimport('recreo_lab') as PyProxy & Driver;
  const call = driver.call.bind(driver);
  connect(channel);
  driver.connect(
    (seconds) => channel.allow(seconds),
    (seconds) => channel.spend(seconds),
  );
  return (order) => {
    if (order.do === 'call') return call(order.patience, JSON.stringify(order.arguments).slice(1, -1));
    layOut(files);
    if (order.do === 'start') driver.start(order.patience, JSON.stringify(order.setup.argv));
    else driver.play([order.patience, order.watch, ...order.arguments].join(' '));
  };
}

serveCell({ warm, open });
