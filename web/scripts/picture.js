// Remakes docs/pictures/page.png and lab.png from the page and the lab.
import { readFileSync } from 'node:fs';
import { desktop, launch, pageUrl } from '../test/browser.js';
import { check, choose, labUrl, root } from '../test/lab/lab.js';

const browser = await launch();
const page = await browser.newPage({ ...desktop, locale: 'en', reducedMotion: 'reduce' });
await page.goto(pageUrl);
await page.locator('.home').waitFor();
await page.screenshot({ path: `${root}docs/pictures/page.png`, fullPage: true });

const faulty = readFileSync(`${root}examples/escaleras.py`, 'utf8').replace('{4, 9,', '{4,');
await page.goto(`${labUrl}#lab/snakes`);
await choose(page, 'Open files', { 'escaleras.py': faulty });
await page.locator('.cm-content', { hasText: 'random' }).waitFor();
await check(page);
await page.screenshot({ path: `${root}docs/pictures/lab.png` });
await browser.close();
