// Remakes the pictures of the page and the lab in docs/pictures, and the Spanish ones in docs/pictures/es.
import { readFileSync } from 'node:fs';
import { desktop, launch, pageUrl } from '../test/browser.js';
import { check, choose, labUrl, root } from '../test/lab/lab.js';

const faulty = readFileSync(`${root}examples/escaleras.py`, 'utf8').replace('{4, 9,', '{4,');
const browser = await launch();
for (const [locale, folder, open] of [
  ['en', 'docs/pictures', 'Open files'],
  ['es', 'docs/pictures/es', 'Abrir archivos'],
]) {
  const page = await browser.newPage({ ...desktop, locale, reducedMotion: 'reduce' });
  await page.goto(pageUrl);
  await page.locator('.home').waitFor();
  await page.screenshot({ path: `${root}${folder}/page.png`, fullPage: true });

  await page.goto(`${labUrl}#lab/snakes`);
  await choose(page, open, { 'escaleras.py': faulty });
  await page.locator('.cm-content', { hasText: 'random' }).waitFor();
  await check(page);
  await page.screenshot({ path: `${root}${folder}/lab.png` });
}
await browser.close();
