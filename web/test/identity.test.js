// No game replaces another.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { phone } from './browser.js';
import { suite, suiteInBothBrowsers } from './harness.js';

const shots = (save) => [...save.matchAll(/"shot":(\d)/g)].map(([, zone]) => zone).join('');
const keptShots = async (visit) => (await visit.keptSaves()).map(shots);
const rows = (visit) => visit.page.locator('.kept').first().locator('li');
const inRow = (visit, index, name) => rows(visit).nth(index).getByRole('button', { name, exact: true });

suiteInBothBrowsers('A game of its own', (test) => {
  test(
    'for the same seed, the same start, and Back',
    { address: '#penalties?kicks=2&seed=2' },
    async (visit) => {
      const { page } = visit;
      await visit.press('1', '2');
      await visit.leaving(() => visit.tap(visit.button('Same start')));
      await visit.press('3');
      await visit.goHome();
      const card = page.locator('.game[data-game=penalties]');
      await visit.tap(card.locator('summary'));
      await card.locator('[name=kicks]').fill('2');
      await card.locator('[name=seed]').fill('2');
      await visit.leaving(() => visit.tap(card.getByRole('button', { name: 'Play' })));
      await visit.press('4', '5');
      await visit.leaving(() => visit.tap(visit.button('New game')));
      assert.match(page.url(), /#penalties\?kicks=2&seed=\d\d+$/);
      assert.deepEqual(await keptShots(visit), ['12', '3', '45']);

      await visit.leaving(() => page.evaluate(() => history.go(-3)));
      assert.equal(await visit.text('.mover'), 'Kick 2 of 2');
      await visit.reload();
      const save = String((await visit.downloadGame()).bytes);
      assert.equal(shots(save), '3', JSON.stringify({ url: page.url(), kept: await keptShots(visit), save }));
    },
  );

  test(
    'for a link opened again, and in each of two tabs',
    { address: '#penalties?seed=1' },
    async (visit) => {
      await visit.press('1');
      const other = await visit.anotherTab('#penales?semilla=1');
      await other.sees('.played-before', 'has been played in this browser before');
      await other.leaving(() => other.tap(other.button('Continue')));
      await other.press('2', '3');
      await visit.page.bringToFront();
      await visit.catchUpWith(other);
      await visit.press('6');
      await visit.sees('.notice', 'there are now two');
      await visit.reload();
      assert.equal(await visit.text('.mover'), 'Kick 3 of 5');

      const third = await visit.anotherTab('#penalties?seed=1');
      assert.equal(await rows(third).count(), 2);
      await third.leaving(() => third.tap(third.button('Start afresh')));
      await third.press('4');
      assert.deepEqual(await keptShots(third), ['123', '16', '4']);
    },
  );
});

suite('The kept games', (test) => {
  test(
    'can each be replayed, downloaded and deleted',
    { ...phone, address: '#cops?seed=7' },
    async (visit) => {
      await visit.press('s', 'n');
      await visit.follow('cops?seed=8');
      await visit.follow('snakes?seed=1');
      await visit.press('Enter', 'Enter', 'Enter');
      await visit.follow('cops?seed=7');
      await visit.audit('played-before');
      await visit.goHome();
      await visit.sees(
        '.kept li:first-child',
        /Snakes and Ladders64 squares, 2 players · turn 3 · seed 1Unfinished · \w+/,
      );
      await visit.sees('.kept li:nth-child(2):last-child', '8×8, 2 cops, robber: perfect · turn 1');
      await visit.audit('kept');
      const saves = await visit.keptSaves();
      assert.equal(String((await visit.download(inRow(visit, 1, 'Download'))).bytes), saves[0]);

      await visit.leaving(() => visit.tap(inRow(visit, 0, 'Replay')));
      await visit.sees('.count', '0 / 3');
      await visit.goHome();
      await visit.tap(inRow(visit, 0, 'Delete'));
      assert.deepEqual(await visit.keptSaves(), [saves[0]]);
      await visit.tap(inRow(visit, 0, 'Undo'));
      await visit.leaving(() => visit.tap(inRow(visit, 0, 'Continue')));
      await visit.press('Enter');
      await visit.sees('.picture', 'throw 4');
    },
  );

  test(
    'come back whole after Delete and Undo, though another tab played on',
    { address: '#snakes?seed=1' },
    async (visit) => {
      await visit.press('Enter');
      const other = await visit.anotherTab('');
      await visit.press('Enter', 'Enter');
      const saves = await visit.keptSaves();
      await other.catchUpWith(visit);
      await other.tap(inRow(other, 0, 'Delete'));
      await other.tap(inRow(other, 0, 'Undo'));
      assert.deepEqual(await other.keptSaves(), saves);
    },
  );

  test('stay deleted, here and in another tab', { address: '#snakes?seed=1' }, async (visit) => {
    await visit.press('Enter');
    await visit.goHome();
    const other = await visit.anotherTab('');
    const onCard = (tab) => tab.page.locator('.game').getByRole('button', { name: 'Continue' });
    await visit.page.bringToFront();
    await visit.tap(inRow(visit, 0, 'Delete'));
    assert.equal(await onCard(visit).count(), 0);
    await other.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(':game:')));
    await other.tap(inRow(other, 0, 'Continue'));
    await other.sees('.kept', 'Deleted: Snakes and Ladders');
    assert.deepEqual([await onCard(other).count(), await other.keptSaves()], [0, []]);
    await visit.tap(inRow(visit, 0, 'Undo'));
    assert.equal(await onCard(visit).count(), 1);
  });

  test('are told apart by names, map and robber', {}, async (visit) => {
    for (const [address, key, about] of [
      ['cops?map=plaza&robber=greedy&names=Eva&wait=1', '.', /^Eva · plaza, 2 cops, robber: greedy/i],
      ['cops?map=0000-0110-0000&wait=1', '.', /^3×4 with 2 walls, 2 cops, robber: perfect/],
      ['snakes?board=classic&names=Ana,<b>', 'Enter', /^Ana, <b> · Classic, 100, 2 players/],
      ['snakes?squares=40&jumps=3:20', 'Enter', /^40 squares, 1 ladder, 2 players/],
    ]) {
      await visit.follow(address);
      await visit.press(key);
      await visit.goHome();
      await visit.sees('.kept li:first-child .board', about);
    }
  });

  test('are never dropped to make room', { address: '#penalties?seed=1' }, async (visit) => {
    await visit.press('1');
    await visit.page.evaluate(() => {
      const [game] = Object.values(localStorage);
      for (let copy = 0; copy < 40; copy++) localStorage.setItem(`recreo:game:${copy}`, game);
    });
    await visit.follow('penalties?seed=2');
    await visit.press('2');
    await visit.goHome();
    await visit.tap(visit.button('Show all 42'));
    assert.equal(await rows(visit).count(), 42);
  });

  const first = JSON.parse(readFileSync(new URL('fixtures/storage-1.json', import.meta.url)));
  const oldGames = Object.entries(first)
    .filter(([key]) => key.startsWith('recreo:#'))
    .map(([key, json]) => ({ address: key.slice('recreo:#'.length), ...JSON.parse(json) }))
    .sort((a, b) => a.time - b.time);
  const beforePage = `if (location.protocol === 'file:' && localStorage.length === 0)
    Object.assign(localStorage, ${JSON.stringify(first)});`;

  test("include all that the page's first version kept", { beforePage }, async (visit) => {
    const { page } = visit;
    await page.reload();
    await page.locator('html[lang=es][data-theme=dark] .kept').first().waitFor();
    assert.equal(await page.locator('[name=kicks]').inputValue(), '9');
    assert.deepEqual(
      await visit.keptSaves(),
      oldGames.map(({ save }) => save),
    );
    for (const [index, { save, stage, address }] of [...oldGames].reverse().entries()) {
      await visit.leaving(() => visit.tap(inRow(visit, index, /Continuar|Resultado/)));
      assert.ok(page.url().endsWith(address), address);
      assert.equal(await visit.isOver(), stage === 'over' || stage === 'quit', address);
      assert.equal(String((await visit.downloadGame()).bytes), save);
      await visit.goHome();
    }
    await visit.leaving(() => visit.tap(page.locator('[data-game=snakes]').getByText('Editar y calcular')));
    await visit.sees(
      '.figures',
      visit.native('solve snakes --board classic --prizes 20'.split(' ')).solo.mean.toFixed(6),
    );
    await visit.follow(oldGames.at(-1).address);
    assert.equal(await visit.text('.mover'), 'Tiro 2 de 3');
  });

  const full = `${beforePage} {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (/^recreo:(game|board):/.test(key)) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  }`;
  test('stay as they were where there is no room to convert them', { beforePage: full }, async (visit) => {
    assert.equal(await rows(visit).count(), oldGames.length);
    assert.deepEqual(await visit.page.evaluate(() => ({ ...localStorage })), first);
  });
});
