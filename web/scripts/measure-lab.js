// The size of build/recreo-lab.html, and the time that it takes to check one program and a class.
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { desktop, launch } from '../test/browser.js';
import { check, choose, classChecked, classOf, filesAt, labUrl, root, testSet } from '../test/lab/lab.js';
import { snakesInMatlab } from '../test/lab/programs.js';

const classSize = 40;
const patience = 3_600_000;
const programs = [
  ['snakes', filesAt(`${root}examples/escaleras.py`)],
  ['snakes', { 'escaleras.m': snakesInMatlab }],
  ['cops', filesAt(`${root}examples/policia.m`)],
];

const browser = await launch();

/** A new profile, so that no interpreter has started yet. */
async function opened(address) {
  const page = await browser.newPage({ ...desktop, locale: 'en' });
  await page.goto(labUrl + address);
  await page.locator('.page:not([aria-busy=true])').waitFor();
  return page;
}

async function secondsOf(action) {
  const start = performance.now();
  await action();
  return ((performance.now() - start) / 1000).toFixed(1);
}

console.log(
  `${statSync(new URL(labUrl)).size} bytes; Chromium ${browser.version()}; ${cpus().length} × ${cpus()[0].model}`,
);
for (const [exercise, files] of programs) {
  const page = await opened(`#lab/${exercise}`);
  await choose(page, 'Open files', files);
  const [name] = Object.keys(files);
  await page.locator('.cm-content', { hasText: String(files[name]).split('\n')[0] }).waitFor();
  const first = await secondsOf(() => check(page, patience));
  const second = await secondsOf(() => check(page, patience));
  console.log(`${name}: ${first} s the first time, and then ${second} s`);
  await page.close();
}

const page = await opened('#lab/snakes/teacher');
const cases = testSet().filter(({ exercise }) => exercise === 'snakes');
await choose(page, 'Open a zip', { 'class.zip': await classOf(cases.slice(0, classSize)) });
console.log(`a class of ${classSize}: ${await secondsOf(() => classChecked(page, patience))} s`);
await browser.close();
