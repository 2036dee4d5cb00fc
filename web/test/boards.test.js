// No board or map replaces another.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { phone, settled } from './browser.js';
import { suite, suiteInBothBrowsers } from './harness.js';

const field = (visit, name) => visit.page.locator(`[name=${name}]`);
const listed = (visit, name) => field(visit, name).locator('option:checked').innerText();
const row = (visit, title) => visit.page.locator('.shelf:last-child li', { hasText: title });
const inRow = (visit, title, name) => row(visit, title).getByRole('button', { name, exact: true });

/** One setting of each board that the browser keeps, oldest first. */
async function kept({ page }, setting) {
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const boards = stored
    .filter(([key]) => key.startsWith('recreo:board:'))
    .map(([, json]) => JSON.parse(json));
  return boards
    .sort((a, b) => a.number - b.number)
    .flatMap(({ values }) => JSON.parse(values)[setting] ?? []);
}

async function edit(visit, ...places) {
  for (const place of places) {
    const before = visit.page.url();
    await visit.tapBoard(place);
    await visit.page.waitForURL((url) => url.href !== before);
    await settled(visit.page);
    await visit.page.locator('[name=own-name]:not([placeholder^=Not])').waitFor();
  }
}

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
const storing = (json) => ({
  beforePage: `if (location.protocol === 'file:' && localStorage.length === 0) Object.assign(localStorage, ${json});`,
});

const small = '#cops/odds?rows=3&cols=4&start=1,1+1,2+3,4';

suiteInBothBrowsers('A map of your own', (test) => {
  test('outlasts links and other maps, under its name', { address: small }, async (visit) => {
    const { page } = visit;
    await edit(visit, '2,2');
    await visit.reload();
    await edit(visit, '2,3');
    await field(visit, 'own-name').fill('Patio <b>');
    await visit.follow('cops/odds?map=000-010-000&start=1,1+1,2+3,3');
    assert.equal(await listed(visit, 'map'), 'Another map');
    await field(visit, 'wait').check();
    assert.deepEqual(await kept(visit, 'map'), ['0000-0110-0000']);
    await visit.goHome();
    assert.equal(await listed(visit, 'map'), 'Patio <b>');

    await visit.follow('cops/odds?map=plaza&start=2,1+2,2+8,9');
    await edit(visit, '5,5');
    assert.equal(await listed(visit, 'map'), 'Your map 2');
    assert.equal((await kept(visit, 'map')).length, 2);
    await visit.tap(visit.button('Undo'));
    await settled(page);
    assert.deepEqual(await kept(visit, 'map'), ['0000-0110-0000']);

    await visit.goHome();
    await visit.sees('.shelf li', /Patio <b>3×4 with 2 walls/);
    await visit.leaving(() => visit.tap(inRow(visit, 'Patio', 'Play')));
    assert.match(page.url(), /#cops\?map=0000-0110-0000&seed=\d+&start=1,1\+1,2\+3,4&wait=1$/);
    await visit.press('.');
    await visit.goHome();
    await visit.sees('.kept .board', 'Patio <b>: 3×4');
  });

  test('becomes two if two tabs change it, or on request', { address: small }, async (visit) => {
    await edit(visit, '2,2');
    const other = await visit.anotherTab(new URL(visit.page.url()).hash);
    await edit(other, '2,3');
    await visit.page.bringToFront();
    await visit.catchUpWith(other);
    await edit(visit, '3,1');
    await visit.tap(visit.button('Make a copy'));
    await edit(visit, '1,4');
    assert.deepEqual(await kept(visit, 'map'), ['0000-0110-0000', '0000-0100-1000', '0001-0100-1000']);
  });
});

suite('A board of your own', (test) => {
  test(
    'is changed only in the editor, until it is deleted',
    { ...phone, address: '#snakes/odds' },
    async (visit) => {
      const { page } = visit;
      const own = '4, 9, 20, 29, 34, 46';
      await edit(visit, 20);
      await visit.follow('snakes/simulation?board=classic&games=10');
      await field(visit, 'players').selectOption('3');
      await visit.goHome();
      assert.equal(await listed(visit, 'board'), 'Your board 1');

      await visit.tap(page.locator('.game[data-game=snakes] summary'));
      await page.locator('.game[data-game=snakes] [name=names]').fill('Ana');
      await field(visit, 'squares').fill('');
      await field(visit, 'squares').pressSequentially('40');
      await visit.leaving(() => page.keyboard.press('Enter'));
      assert.match(page.url(), /players=3&prizes=4,9,20,29,34&seed=\d+&setbacks=8,19,38&squares=40$/);
      assert.deepEqual(await kept(visit, 'prizes'), [own, '4, 9, 20, 29, 34']);

      await visit.goHome();
      await visit.sees('.shelf li', /Your board 240 squares, 5 prizes, 3 setbacks/);
      await visit.audit('boards');
      await visit.tap(inRow(visit, 'Your board 2', 'Delete'));
      assert.deepEqual([await kept(visit, 'prizes'), await listed(visit, 'board')], [[own], '64 squares']);
      await visit.tap(inRow(visit, 'Your board 2', 'Undo'));
      await visit.leaving(() => visit.tap(inRow(visit, 'Your board 2', 'Edit')));
      await field(visit, 'prizes').fill('4, oops');
      await visit.sees('form .problem', 'oops');
      await visit.goHome();
      await visit.leaving(() => visit.tap(inRow(visit, 'Your board 2', 'Edit')));
      await field(visit, 'squares').fill('10');
      await visit.sees('.replaced', 'was left out');
      await field(visit, 'squares').press('0');
      await page.waitForURL(/squares=100/);
      await settled(page);
      assert.deepEqual(
        [await listed(visit, 'board'), await kept(visit, 'squares')],
        ['Your board 2', ['64', '100']],
      );
      await field(visit, 'squares').fill('10');
      await visit.sees('.replaced', 'was left out');
      await visit.chooseFile('Río.toml', 'squares = 20\nprizes = [3]', 'Open a board');
      await page.waitForURL(/squares=20/);
      assert.equal(await listed(visit, 'board'), 'Río');
      assert.deepEqual(await kept(visit, 'prizes'), [own, '4, 9, 20, 29, 34', '4, 9', '3']);
      assert.equal((await visit.download(visit.button('Download board'))).name, 'rio.toml');

      await visit.follow('snakes/odds?squares=41');
      assert.equal(await listed(visit, 'board'), 'Another board');
    },
  );

  test("opens from the storage's third form", storing(fixture('storage-3')), async (visit) => {
    await visit.sees('.shelf li', /Casa4×5 with 2 walls, start 1,1 1,2 4,5/);
    await visit.sees(
      '.shelf li',
      /Your board 140 squares, 5 prizes, 3 setbacks, from square 1, six throws again/,
    );
    assert.deepEqual([await listed(visit, 'map'), await listed(visit, 'board')], ['Casa', 'Your board 1']);
  });

  const second = fixture('storage-2');
  test("is there with all else that the page's second version kept", storing(second), async (visit) => {
    const { page } = visit;
    await page.reload();
    await visit.sees('.tally', '★ 3/');
    const games = Object.entries(JSON.parse(second)).filter(([key]) => key.startsWith('recreo:game:'));
    assert.deepEqual(
      (await visit.keptSaves()).sort(),
      games.map(([, json]) => JSON.parse(json).lines).sort(),
    );
    assert.deepEqual(await kept(visit, 'map'), ['00000-00100-00100-00000']);
    assert.deepEqual(
      [await field(visit, 'map').inputValue(), await listed(visit, 'board')],
      ['plaza', 'Your board 1'],
    );
    await visit.leaving(() => visit.tap(page.locator('.game[data-game=snakes] .primary')));
    assert.match(
      page.url(),
      /names=Ana,Luis&prizes=4,9,20,29,34&seed=\d+&setbacks=8,19,38&six-again=1&squares=40$/,
    );
    await visit.goHome();
    await visit.leaving(() => visit.tap(inRow(visit, 'Your map 1', 'Play')));
    assert.match(page.url(), /#cops\?map=00000-00100-00100-00000&/);
  });
});
