// The interpreters' packages, without the work that the lab would repeat for each visit, program or game.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { path } from './assemble.js';

/** Gives the option that makes esbuild take the copy for `name`. */
function patched(name, file, changes) {
  const original = path(`web/node_modules/${file}`);
  let code = readFileSync(original, 'utf8');
  for (const [old, replacement] of changes) {
    const changed = code.replace(old, replacement);
    if (changed === code) throw new Error(`${file} no longer has ${old}.`);
    code = changed;
  }
  // Beside the original it finds the same imports. Tests that run at once may each write it.
  const copy = `${original}.patched.mjs`;
  writeFileSync(`${copy}.${process.pid}`, code);
  renameSync(`${copy}.${process.pid}`, copy);
  return `--alias:${name}=${copy}`;
}

/** numbl would parse every file again for each game, and its own library too. It never changes a tree. */
const numbl = patched('numbl', 'numbl/dist-lib/lib.js', [
  ['  parseMFile,\n', '  parseMFile as parseAnew,\n'],
  [
    'function executeCode(',
    `const parsedFiles = new Map();
function parseMFile(source, name) {
  if (parsedFiles.get(name)?.source !== source) parsedFiles.set(name, { source, tree: parseAnew(source, name) });
  return parsedFiles.get(name).tree;
}
function executeCode(`,
  ],
]);

/** Of `_f=Module["_f"]=wasmExports["f"];`, keeps those whose name is used, besides there and where it is declared. */
function withoutUnusedExports(code) {
  const uses = new Map();
  for (const [name] of code.matchAll(/\b_\w+/g)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return code.replace(/\b(_\w+)=Module\["\1"\]=wasmExports\["\w+"\];/g, (all, name) =>
    uses.get(name) > 3 ? all : '',
  );
}

function onlyNamedExports(_found, _place, code) {
  const names = [...new Set(code.match(/(?<=wasmExports(\["|\.))\w+/g)), '__main_argc_argv'];
  return `wasmExports=Object.fromEntries(${JSON.stringify(names)}.map((name)=>[name,instance.exports[name]]));`;
}

/** Pyodide would give a name and an address to each of 8,000 functions, for packages that the lab lacks. */
const pyodide = patched('pyodide/pyodide.asm.mjs', 'pyodide/pyodide.asm.mjs', [
  [/^[^]*$/, withoutUnusedExports],
  ['wasmExports=instance.exports;var origExports=wasmExports;', onlyNamedExports],
  ['updateGOT(origExports);', ''],
  ['updateTableMap(0,wasmTable.length)', ''],
  ['if(entry.value==-1){', 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){'],
]);

/** Python's library, with all that the lab's worker imports already compiled. */
export async function pythonLibrary() {
  const { loadPyodide } = await import('pyodide');
  const python = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
  for (const file of ['web/lab/worker/python.py', 'web/scripts/precompile.py'])
    python.runPython(readFileSync(path(file), 'utf8'));
  python.runPython('precompile("/tmp/library.zip")');
  return python.FS.readFile('/tmp/library.zip');
}

/** For esbuild. Only under Node would the interpreters load the modules that are left out. */
export const interpreterOptions = [
  numbl,
  pyodide,
  ...['node:*', 'ws', 'qhull-wasm'].map((name) => `--external:${name}`),
];
