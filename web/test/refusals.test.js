import assert from 'node:assert/strict';
import { suite } from './harness.js';

suite('Bad input', (test) => {
  const markup = '<img src=x onerror=alert(1)>';

  test(
    'a bad link is explained, and leaves the game alone',
    { address: '#penalties?seed=1' },
    async (visit) => {
      const { page } = visit;
      await visit.press('1');
      for (const [address, message] of [
        ['cops?rows=101', 'Rows, M (rows): "101" is not valid. Give a whole number from 1 to 100.'],
        ['cops?seed=-1', 'from 0 to 4294967295'],
        ['cops?row=5', 'no setting "row". Did you mean'],
        ['cops?memory=9999', 'no setting "memory"'],
        ['cops?wait=maybe', '(wait): "maybe" is not valid'],
        ['cops?rows=1&cols=1', 'no room to start'],
        ['snakes?prizes=4,%E0%A4', 'Prize squares (prizes):'],
        ['cops?map=maze&rows=5', 'Board (map): It contradicts "Rows, M".'],
        ['cops?map=atlantis', '"atlantis" is not valid. Choose'],
        ['cops?rows=3&rows=5', 'gives “rows” two values'],
        ['cops?rows=3&filas=5', 'given twice'],
        ['snakes/odds?dice=3', 'First throws (dice): This screen does not use that setting.'],
        ['snakes/odds?finish=never', 'Finish (finish): "never" is not valid'],
        ['snakes/simulation?squares=10&jumps=3:22', 'goes off the board'],
        ['penalties/simulation?kick=3', 'Did you mean "kicks"?'],
        ['cops/simulation', 'names no game'],
        ['cops/file?opened=1', 'Open the file again'],
        ['chess', 'names no game'],
        [`cops?map=${encodeURIComponent(markup)}`, markup],
      ]) {
        await page.evaluate((hash) => (location.hash = hash), address);
        await visit.sees('.notice', message);
        assert.doesNotMatch(await visit.text('.notice'), /--/);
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
    const save = visit.nativeSave(['penalties', '--seed', '7'], ['1', '2']);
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

  test('every study says why it has no figures', {}, async (visit) => {
    for (const study of ['odds', 'simulation']) {
      await visit.follow(`penalties/${study}?keeper=learning`);
      await visit.sees('form .problem', 'depend on your habits');
      await visit.page.getByLabel('Kicks', { exact: true }).fill('0');
      await visit.page.keyboard.press('Enter');
      await visit.sees('form .problem', '"0" is not valid');
    }
  });

  const beforePage = () => {
    if (location.protocol === 'about:') return;
    localStorage.setItem('recreo:#snakes?seed=1', '{"save":"nonsense","stage":"playing"}');
    localStorage.setItem('recreo:settings:cops', '{"map":"atlantis","rows":[]}');
    localStorage.setItem('recreo:settings:snakes', 'null');
  };
  test('damaged storage does not stop play', { address: '#snakes?seed=1', beforePage }, async (visit) => {
    await visit.sees('.kept', 'not a saved game');
    await visit.leaving(() => visit.tap(visit.button('Start afresh')));
    await visit.press('Enter');
    await visit.goHome();
    assert.equal(await visit.page.getByLabel('Rows, M').inputValue(), '8');
  });
});
