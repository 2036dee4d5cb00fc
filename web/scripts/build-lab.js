// Makes build/recreo-lab.html: the page, with the checker, the interpreters and the editor packed into it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { assemble, bundle, path } from './assemble.js';
import { interpreterOptions, pythonLibrary } from './interpreters.js';

const pyodide = (name) => readFileSync(path(`web/node_modules/pyodide/${name}`));
const lock = { ...JSON.parse(pyodide('pyodide-lock.json')), packages: {} };
const packages = new Set();

/** Notes which packages go into it. */
function bundled(entry, ...options) {
  const [code, list] = [path('build/web/bundle.js'), path('build/web/bundle.json')];
  bundle(entry, ...options, `--outfile=${code}`, `--metafile=${list}`, '--log-level=error');
  for (const input of Object.keys(JSON.parse(readFileSync(list)).inputs))
    packages.add(/.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1]);
  return readFileSync(code, 'utf8');
}

const worker = (entry) =>
  bundled(
    `web/lab/worker/${entry}`,
    '--format=esm',
    '--loader:.py=text',
    `--alias:checker=${path('build/web/checker.js')}`,
    `--define:LOCK_FILE=${JSON.stringify(JSON.stringify(lock))}`,
    ...interpreterOptions,
  );

function licences() {
  const ofPackage = (name) => {
    const folder = path(`web/node_modules/${name}`);
    const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`));
    const own = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!own && !existsSync(path(`web/lab/licences/${name}.txt`))) throw new Error(`${name} has no licence.`);
    return [`${name} ${version} (${license})`, own ? readFileSync(`${folder}/${own}`) : `See ${name} below.`];
  };
  const others = readdirSync(path('web/lab/licences')).map((file) => [
    file.replace(/\.txt$/, ''),
    readFileSync(path(`web/lab/licences/${file}`)),
  ]);
  return [
    ['Recreo', readFileSync(path('LICENSE'))],
    ...[...packages].filter(Boolean).sort().map(ofPackage),
    ...others,
  ]
    .map(([title, text]) => `===== ${title} =====\n\n${text}\n`)
    .join('\n');
}

assemble('recreo-lab.html', {
  script: bundled('web/lab/main.ts'),
  style: bundle('web/lab/style.css'),
  scripts: ' blob:',
  workers: ' data:',
  // In the order in which a visitor needs them, as each can be used once it has arrived.
  more: {
    desk: worker('desk.ts'),
    checker: readFileSync(path('build/web/checker.wasm')),
    matlab: worker('matlab/main.ts'),
    python: worker('python.ts'),
    'python-wasm': pyodide('pyodide.asm.wasm'),
    'python-library': await pythonLibrary(),
    licences: licences(),
  },
});
