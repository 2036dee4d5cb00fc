// What the lab's tests and its benchmark have in common.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TextWriter, Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js';

export const root = fileURLToPath(new URL('../../../', import.meta.url));
export const labUrl = new URL('../../../build/recreo-lab.html', import.meta.url).href;

/** To run before the page, for a test whose program must hang until it is stopped, however long the test takes. */
export const withoutWatchdog = 'window.setInterval = () => 0;';

/** `files` gives the contents of each path, as text or bytes. */
export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, contents] of Object.entries(files))
    await zip.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(contents))));
  return Buffer.from(await zip.close());
}

export async function textsIn(zip) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(zip)), {
    useWebWorkers: false,
  }).getEntries();
  const texts = entries.map(async (entry) => [entry.filename, await entry.getData(new TextWriter())]);
  return Object.fromEntries(await Promise.all(texts));
}

/** The bytes of a file, or of each file below a folder, by their paths from there. */
export function filesAt(path, name = path.split('/').at(-1)) {
  if (!statSync(path).isDirectory()) return { [name]: readFileSync(path) };
  const below = readdirSync(path, { recursive: true }).filter((inner) =>
    statSync(join(path, inner)).isFile(),
  );
  return Object.fromEntries(below.map((inner) => [inner, readFileSync(join(path, inner))]));
}

/** Every Python and MATLAB program of the checker's test set, as it is and with each of its planted faults. */
export function testSet() {
  const cases = [];
  for (const batch of readdirSync(join(root, 'tests/programs'), { withFileTypes: true })) {
    const folder = join(root, 'tests/programs', batch.name);
    if (!existsSync(join(folder, 'faults.json'))) continue;
    const faults = JSON.parse(readFileSync(join(folder, 'faults.json')));
    for (const exercise of ['cops', 'snakes', 'penalties']) {
      for (const entry of readdirSync(join(folder, exercise))) {
        const program = `${batch.name}/${exercise}/${entry}`;
        const files = filesAt(join(folder, exercise, entry));
        cases.push({ exercise, program, name: program, files });
        for (const { find, replace, what, file = entry } of faults.filter(
          (one) => one.program === `${exercise}/${entry}`,
        )) {
          const asBytes = (text) => Buffer.from(text).toString('latin1');
          const faulty = files[file].toString('latin1').replace(asBytes(find), () => asBytes(replace));
          cases.push({
            exercise,
            program,
            name: `${program} [${what}]`,
            files: { ...files, [file]: Buffer.from(faulty, 'latin1') },
          });
        }
      }
    }
  }
  for (const entry of readdirSync(join(root, 'tests/fixtures/robbers'))) {
    const files = filesAt(join(root, 'tests/fixtures/robbers', entry));
    cases.push({ exercise: 'robber', program: `robbers/${entry}`, name: `robbers/${entry}`, files });
  }
  return cases.filter(({ files }) => Object.keys(files).some((name) => /\.(py|m)$/.test(name)));
}

/** The folder in which Moodle packs that student's files. */
export const moodle = (name, id) => `${name}_${id}_assignsubmission_file`;

/** As Moodle packs them. Each student's ID is their place in `cases`, from 1. */
export function classOf(cases) {
  const paths = cases.flatMap(({ files }, place) =>
    Object.entries(files).map(([name, bytes]) => [
      `${moodle(`Student ${place + 1}`, place + 1)}/${name}`,
      bytes,
    ]),
  );
  return zipOf(Object.fromEntries(paths));
}

/** Through the file input beside the button with those words. `files` gives the contents of each name. */
export function choose(page, words, files) {
  const chosen = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(contents),
  }));
  return page.locator('.picker', { hasText: words }).locator('input').setInputFiles(chosen);
}

export async function write(page, code) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+a');
  await page.locator('.cm-content').evaluate((editor, text) => {
    const paste = new Event('paste', { bubbles: true, cancelable: true });
    paste.clipboardData = { getData: () => text };
    editor.dispatchEvent(paste);
  }, code);
}

/** Presses Check, and gives the report's text. */
export async function check(page, timeout) {
  await page.locator('.program .primary').click();
  await page.locator('.outcome :is(.results, .problem)').waitFor({ timeout });
  return (await page.locator('.outcome').innerText()).replace(/\s+/g, ' ');
}

/** Each student's name and points, as the class's list has them. */
export async function pointsIn(page) {
  const [names, points] = await Promise.all(
    ['.name', '.points'].map((part) => page.locator(`.class-list ${part}`).allTextContents()),
  );
  return Object.fromEntries(names.map((name, place) => [name, points[place]]));
}

export function classChecked(page, timeout) {
  return page.locator('.downloads .primary').waitFor({ timeout });
}
