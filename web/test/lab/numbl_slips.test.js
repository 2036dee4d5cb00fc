// What a student reads in the lab about a slip in MATLAB's syntax.
import assert from 'node:assert/strict';
import { suite } from '../harness.js';
import { check, choose, labUrl } from './lab.js';
import { snakesInMatlab } from './programs.js';

const changed = (old, slip) => snakesInMatlab.replace(old, slip);

suite('a slip in MATLAB', (test) => {
  test('gets its line and a plain sentence', { url: labUrl, address: '#lab/snakes' }, async ({ page }) => {
    const cases = [
      [changed('>= 64', '= 64'), /line 13 of a.m.*syntax error\. To compare, write .?==/],
      [changed('>= 64', '!= 64'), /line 13 of a.m.*write .?~=.*command line/],
      [changed('elseif', 'else if'), /line 10 of a.m.*you may mean .?elseif/],
    ];
    for (const [number, [source, expected]] of cases.entries()) {
      await choose(page, 'Open files', { 'a.m': `% caso ${number}${source}` });
      await page.locator('.cm-content', { hasText: `caso ${number}` }).waitFor();
      await page.locator('.outcome :is(.stale, .to-build):visible').first().waitFor();
      assert.match(await check(page), expected);
    }
  });
});
