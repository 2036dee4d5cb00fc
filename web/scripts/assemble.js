// Joins a script, a style and the core that CMake has built into one file.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const browsers = 'chrome105,firefox121,safari16.4';

export const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

export function bundle(entry, ...options) {
  return execFileSync('esbuild', [path(entry), '--bundle', '--minify', `--target=${browsers}`, ...options], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}

const packed = (contents) => gzipSync(contents, { level: 9 }).toString('base64');

/** `more` has further things to pack, by name. `scripts` and `workers` add to the security policy's sources. */
export function assemble(name, { script, style, more = {}, scripts = '', workers = '' }) {
  const parts = {
    script,
    style,
    scripts,
    workers,
    hash: `sha256-${createHash('sha256').update(script).digest('base64')}`,
    worker: `${readFileSync(path('build/web/core.js'), 'utf8')};\n${bundle('web/src/worker.ts')}`,
    core: packed(readFileSync(path('build/web/core.wasm'))),
  };
  for (const [part, text] of Object.entries(parts)) {
    if (/<\/(script|style)|<!--/i.test(text))
      throw new Error(`The page's ${part} would end its element early.`);
  }
  parts.more = Object.entries(more)
    .map(([id, contents]) => `\n    <script type="text/plain" id="${id}">${packed(contents)}</script>`)
    .join('');

  const page = readFileSync(path('web/src/page.html'), 'utf8').replace(/@(\w+)@/g, (_, part) => parts[part]);
  writeFileSync(path(`build/web/${name}`), page);
  renameSync(path(`build/web/${name}`), path(`build/${name}`));
}
