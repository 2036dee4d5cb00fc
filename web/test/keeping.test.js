import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from './harness.js';

function nativeSave(visit, words, answers) {
  const path = join(visit.folder, `${words.join('')}-${answers.length}.jsonl`);
  visit.native(['play', ...words, '--save', path], answers);
  return readFileSync(path, 'utf8');
}

const undated = (save) => String(save).replace(/"date":"[^"]*"/, '');

async function goHome(visit) {
  await visit.tap(visit.page.getByRole('link', { name: /Recreo/ }));
  await visit.page.locator('.home').waitFor();
}

suite('Keeping games', (test) => {
  test("the native program's saves go on in the page, to the same bytes", {}, async (visit) => {
    for (const [game, before, keys, after] of [
      ['cops', ['s', 'n', 'hint', 'e', 'undo'], ['o', 's'], ['o', 's']],
      ['snakes', ['', ''], ['Enter', ' '], ['', '']],
      ['penalties', ['1', '2'], ['3', '4', '5'], ['3', '4', '5']],
    ]) {
      const words = [game, '--seed', '7'];
      const save = nativeSave(visit, words, before);
      await visit.leaving(() => visit.chooseFile('game.jsonl', save));
      assert.equal(String((await visit.downloadGame()).bytes), save);
      await visit.press(...keys);
      await visit.reload();
      const whole = nativeSave(visit, words, [...before, ...after]);
      assert.equal(undated((await visit.downloadGame()).bytes), undated(whole));
      await goHome(visit);
    }
  });

  test('a save opens as Windows editors leave it, or with its last line torn', {}, async (visit) => {
    const save = nativeSave(visit, ['penalties', '--seed', '7'], ['1', '2']);
    const windows = `\ufeff\r\n${save.replaceAll('\n', '\r\n')}\r\n`;
    const wide = [windows, save].map((text) => Buffer.from(text, 'utf16le'));
    for (const bytes of [Buffer.from(windows), ...wide, `${save}{"event":"mo`]) {
      await goHome(visit);
      await visit.leaving(() => visit.chooseFile('game.txt', bytes));
      assert.equal(await visit.text('.mover'), 'Kick 3 of 5');
    }
    await visit.sees('.notice', 'last line was cut short');
  });

  test('a reload keeps the moves, an early end and the settings', { address: '#cops' }, async (visit) => {
    const { page } = visit;
    assert.match(page.url(), /#cops\?seed=\d+$/);
    await visit.tap(page.locator('[data-answer="north"], [data-answer="south"]').first());
    await visit.sees('.mover', 'Cop 2');
    const { bytes } = await visit.downloadGame();
    await visit.reload();
    assert.equal(await visit.text('.mover'), 'Cop 2');
    await visit.press('q');
    await visit.reload();
    assert.equal(await visit.text('.verdict'), 'The robber is still free after 0 turns.');
    await visit.tap(visit.button('Keep playing'));
    await visit.sees('.playing .status', 'Turns: 0');

    await goHome(visit);
    await page.getByLabel('Kicks').fill('9');
    await page.reload();
    assert.equal(await page.getByLabel('Kicks').inputValue(), '9');
    await visit.leaving(() => visit.tap(page.getByRole('link', { name: 'Continue' })));
    assert.deepEqual((await visit.downloadGame()).bytes, bytes);
  });

  test('a copied link gives another browser the same start', {}, async (visit) => {
    const card = visit.page.locator('.game[data-game=cops]');
    await card.getByLabel('Board').selectOption('plaza');
    await card.getByLabel('Robber').selectOption('greedy');
    await card.locator('summary').click();
    await card.getByLabel('Pieces may stand still').check();
    await visit.leaving(() => card.getByRole('button', { name: 'Play' }).click());
    const { bytes } = await visit.downloadGame();
    await visit.press('.');
    await visit.sees('.lines', 'Cop 1 waits.');
    await visit.tap(visit.button('Copy link'));
    const link = await visit.page.getByLabel('Link to this start').inputValue();
    assert.match(link, /#cops\?map=plaza&robber=greedy&seed=\d+&wait=1$/);
    await visit.audit('link');

    await visit.page.evaluate(() => localStorage.clear());
    await visit.reload();
    assert.equal(visit.page.url(), link);
    assert.equal(undated((await visit.downloadGame()).bytes), undated(bytes));
  });

  test(
    'another game, the same start again, and Back',
    { address: '#penalties?kicks=1&seed=2' },
    async (visit) => {
      await visit.press('1');
      await visit.leaving(() => visit.tap(visit.button('Same start')));
      assert.equal(await visit.text('.mover'), 'Kick 1 of 1');
      await visit.press('2');
      await visit.leaving(() => visit.tap(visit.button('New game')));
      assert.match(visit.page.url(), /#penalties\?kicks=1&seed=\d\d+$/);
      await visit.leaving(() => visit.page.goBack());
      assert.match(String((await visit.downloadGame()).bytes), /"seed":2,.*\n.*"shot":2/);
    },
  );

  test('a finished game makes room before an older one under way', {}, async (visit) => {
    await visit.follow('penalties?seed=1');
    await visit.press('1');
    await visit.page.evaluate(() => {
      for (let seed = 2; seed <= 30; seed++) {
        const game = { save: '', stage: 'over', time: String(Date.now() + seed) };
        localStorage.setItem(`recreo:#penalties?seed=${seed}`, JSON.stringify(game));
      }
    });
    await visit.follow('penalties?seed=31');
    const kept = await visit.page.evaluate(() => Object.keys(localStorage));
    const seeds = kept.map((key) => Number(key.split('=')[1])).sort((a, b) => a - b);
    assert.deepEqual([seeds.length, ...seeds.slice(0, 2)], [30, 1, 3]);
  });

  const storages = {
    blocked: () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    full: () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    },
  };
  for (const [state, beforePage] of Object.entries(storages)) {
    test(
      `play goes on with storage ${state}`,
      { address: '#penalties?seed=1', beforePage },
      async (visit) => {
        await visit.sees('.notice', 'storage is blocked or full');
        await visit.press('1', '2');
        await goHome(visit);
        await visit.leaving(() => visit.tap(visit.page.getByRole('link', { name: 'Continue' })));
        await visit.press('3', '4', '5');
        assert.match(await visit.text('.verdict'), /from 5 kicks/);
      },
    );
  }
});

suite('Bad input', (test) => {
  const markup = '<img src=x onerror=alert(1)>';

  test(
    'a bad link is explained, and leaves the game alone',
    { address: '#penalties?seed=1' },
    async (visit) => {
      const { page } = visit;
      await visit.press('1');
      for (const [address, message] of [
        ['cops?rows=101', 'rows: "101" is not valid. Give a whole number from 1 to 100.'],
        ['cops?seed=-1', 'from 0 to 4294967295'],
        ['cops?row=5', 'no setting "row". Did you mean'],
        ['cops?memory=9999', 'no setting "memory"'],
        ['cops?wait=maybe', 'wait: "maybe" is not valid'],
        ['cops?rows=1&cols=1', 'no room to start'],
        ['snakes?prizes=4,%E0%A4', 'prizes:'],
        ['cops/odds', 'names no game'],
        ['cops/file?opened=1', 'Open the file again'],
        ['chess', 'names no game'],
        [`cops?map=${encodeURIComponent(markup)}`, markup],
      ]) {
        await page.evaluate((hash) => (location.hash = hash), address);
        await visit.sees('.notice', message);
        assert.match(page.url(), /#penalties\?seed=1$/);
      }
      assert.equal(await page.locator('img').count(), 0);
      await visit.audit('bad-link');
      await visit.press('2');
      assert.equal(await visit.text('.mover'), 'Kick 3 of 5');
    },
  );

  test('a bad link that opens the page leads home', { address: '#snakes?players=7' }, async (visit) => {
    await visit.sees('.notice', 'from 1 to 6');
    assert.equal(await visit.page.locator('.game').count(), 3);
  });

  test('a bad file is explained', {}, async (visit) => {
    const save = nativeSave(visit, ['penalties', '--seed', '7'], ['1', '2']);
    for (const [name, contents, message] of [
      ['empty', '', 'not a saved game'],
      ['photo.png', Buffer.from([0x89, 0x50, 0, 0xff, 0xfe]), 'not a saved game'],
      ['zone', save.replace('"shot":2', '"shot":7'), 'damaged at line 3'],
      ['huge', Buffer.alloc(33 << 20, ' '), 'at most 32 MiB'],
      ['newer', save.replace('"version":1', '"version":99'), 'newer version'],
      ['deep', `${save}${'['.repeat(100_000)}\n`, 'damaged at line 4'],
      [markup, save.replace('"penalties"', JSON.stringify(markup)), 'damaged at line 1'],
    ]) {
      await visit.chooseFile(name, contents);
      await visit.sees('.notice', `“${name}” cannot be opened.`);
      assert.ok((await visit.text('.notice')).includes(message), await visit.text('.notice'));
    }
    assert.equal(await visit.page.locator('img').count(), 0);
  });

  test('a number out of range is explained at its field', {}, async (visit) => {
    const card = visit.page.locator('.game[data-game=cops]');
    await card.getByLabel('Columns').fill('0');
    await visit.page.keyboard.press('Enter');
    await visit.sees('.problem', '"0" is not valid. Give a whole number from 1 to 100.');
    assert.equal(await card.locator('[aria-invalid]:focus').getAttribute('name'), 'cols');
    await visit.audit('bad-field');
    await card.getByLabel('Columns').fill(' 3 ');
    await visit.leaving(() => visit.page.keyboard.press('Enter'));
    assert.match(visit.page.url(), /#cops\?cols=3&/);
  });

  const beforePage = () => {
    if (location.protocol === 'about:') return;
    localStorage.setItem('recreo:#snakes?seed=1', '{"save":"nonsense","stage":"playing"}');
    localStorage.setItem('recreo:settings:cops', '{"map":"atlantis","rows":[]}');
    localStorage.setItem('recreo:settings:snakes', 'null');
  };
  test('damaged storage does not stop play', { address: '#snakes?seed=1', beforePage }, async (visit) => {
    await visit.sees('.notice', 'not a saved game');
    assert.equal(await visit.page.getByLabel('Rows').inputValue(), '8');
    await visit.follow('snakes?seed=1');
  });
});
