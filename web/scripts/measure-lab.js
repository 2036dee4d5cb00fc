// The size of build/recreo-lab.html, and the time that it takes to check one program and a class.
// With --large it also takes a class ten times the size.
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
  return (performance.now() - start) / 1000;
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
  console.log(`${name}: ${first.toFixed(1)} s the first time, and then ${second.toFixed(1)} s`);
  await page.close();
}

/** Each copy of a program differs in its last line, so that no result can stand for another. */
function copiesOf(cases, copy) {
  const signed = ([name, bytes]) => {
    const comment = { py: '#', m: '%' }[name.split('.').at(-1)];
    return [name, comment ? Buffer.concat([bytes, Buffer.from(`\n${comment} ${copy}\n`)]) : bytes];
  };
  return cases.map(({ files }) => ({ files: Object.fromEntries(Object.entries(files).map(signed)) }));
}

/** The time includes storing the class and downloading its record. */
async function measureClass(copies) {
  const page = await opened('#lab/snakes/teacher');
  const cases = testSet()
    .filter(({ exercise }) => exercise === 'snakes')
    .slice(0, classSize);
  const zip = await classOf(Array.from({ length: copies }, (_, copy) => copiesOf(cases, copy)).flat());
  await choose(page, 'Open a zip', { 'class.zip': zip });
  await page.evaluate(() => {
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
      window.longestTask = Math.max(
        window.longestTask,
        ...tasks.getEntries().map(({ duration }) => duration),
      );
    }).observe({ type: 'longtask' });
  });
  const seconds = await secondsOf(async () => {
    await classChecked(page, patience);
    await Promise.all([
      page.waitForEvent('download'),
      page.locator('.downloads button', { hasText: 'record' }).click(),
    ]);
  });
  // The browser reports only tasks of 50 ms or more.
  const longest = (await page.evaluate(() => window.longestTask)) || 'under 50';
  console.log(
    `a class of ${copies * classSize}: ${seconds.toFixed(1)} s; the page's longest task: ${longest} ms`,
  );
  await page.close();
  return seconds;
}

const small = await measureClass(1);
if (process.argv.includes('--large'))
  console.log(`ten times the class takes ${((await measureClass(10)) / small).toFixed(1)} times as long`);
await browser.close();
