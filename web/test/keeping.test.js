import assert from 'node:assert/strict';
import { suite } from './harness.js';

const undated = (save) => String(save).replace(/"date":"[^"]*"/, '');

suite('Keeping games', (test) => {
  test("the native program's saves go on in the page, to the same bytes", {}, async (visit) => {
    for (const [game, before, keys, after] of [
      ['cops', ['s', 'n', 'hint', 'e', 'undo'], ['o', 's'], ['o', 's']],
      ['snakes', ['', ''], ['Enter', ' '], ['', '']],
      ['penalties', ['1', '2'], ['3', '4', '5'], ['3', '4', '5']],
    ]) {
      const words = [game, '--seed', '7'];
      const save = visit.nativeSave(words, before);
      await visit.leaving(() => visit.chooseFile('game.jsonl', save));
      assert.equal(String((await visit.downloadGame()).bytes), save);
      await visit.press(...keys);
      await visit.reload();
      const whole = visit.nativeSave(words, [...before, ...after]);
      assert.equal(undated((await visit.downloadGame()).bytes), undated(whole));
      await visit.goHome();
    }
  });

  test('a save opens as Windows editors leave it, or with its last line torn', {}, async (visit) => {
    const save = visit.nativeSave(['penalties', '--seed', '7'], ['1', '2']);
    const windows = `\ufeff\r\n${save.replaceAll('\n', '\r\n')}\r\n`;
    const wide = [windows, save].map((text) => Buffer.from(text, 'utf16le'));
    for (const bytes of [Buffer.from(windows), ...wide, `${save}{"event":"mo`]) {
      await visit.goHome();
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

    await visit.goHome();
    await page.getByLabel('Kicks', { exact: true }).fill('9');
    await page.reload();
    assert.equal(await page.getByLabel('Kicks', { exact: true }).inputValue(), '9');
    await visit.leaving(() => visit.tap(page.getByRole('button', { name: 'Continue' }).first()));
    assert.deepEqual((await visit.downloadGame()).bytes, bytes);
  });

  test('a copied link gives another browser the same start', {}, async (visit) => {
    const card = visit.page.locator('.game[data-game=cops]');
    await card.getByLabel('Board').selectOption('plaza');
    await card.locator('[name=robber]').selectOption('greedy');
    await card.locator('summary').click();
    await card.getByLabel('Pieces may stand still').check();
    await visit.leaving(() => card.getByRole('button', { name: 'Play' }).click());
    const { bytes } = await visit.downloadGame();
    await visit.press('.');
    await visit.sees('.lines', 'Cop 1 waits.');
    await visit.tap(visit.button('Copy link'));
    const link = await visit.page.getByLabel('Link', { exact: true }).inputValue();
    assert.match(link, /#cops\?map=plaza&robber=greedy&seed=\d+&wait=1$/);
    await visit.audit('link');

    await visit.page.evaluate(() => localStorage.clear());
    await visit.reload();
    assert.equal(visit.page.url(), link);
    assert.equal(undated((await visit.downloadGame()).bytes), undated(bytes));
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
        await visit.press('1', '2');
        await visit.sees('.notice', 'storage is blocked or full');
        await visit.goHome();
        await visit.leaving(() => visit.tap(visit.page.getByRole('button', { name: 'Continue' }).first()));
        await visit.press('3', '4', '5');
        assert.match(await visit.text('.verdict'), /from 5 kicks/);
      },
    );
  }
});
