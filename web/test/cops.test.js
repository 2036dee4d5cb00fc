// Either side, the puzzles, the street and the map editor.
import assert from 'node:assert/strict';
import { phone, settled, smallPhone } from './browser.js';
import { suite, suiteInBothBrowsers } from './harness.js';

const small = 'rows=4&cols=5&seed=3';
const flagsOf = (query) => [...new URLSearchParams(query)].flatMap(([name, value]) => [`--${name}`, value]);
const replayed = async (visit) => visit.native(['replay', (await visit.downloadGame()).path]);

/** Takes a hint before every move, to the end of the game. */
async function followHints(visit) {
  while (!(await visit.isOver())) {
    await visit.press('h');
    await visit.press((await visit.text('.playing .lines')).match(/: (\w)/)[1]);
  }
}

suite('Either side', (test) => {
  test('the robber lasts until par, with hints, undo and a review', phone, async (visit) => {
    const card = visit.page.locator('.game[data-game=cops]');
    await card.getByLabel('You play').selectOption('robber');
    assert.ok(await card.locator('[name=robber]').isHidden());
    await visit.follow(`cops?play-as=robber&${small}`);
    assert.equal(await visit.text('.mover'), 'Robber');
    await visit.audit('as-robber');
    await visit.press('w', 'u');
    await visit.sees('.playing .status', 'Turns: 0');
    await followHints(visit);
    const { turns, par, robber_level } = await replayed(visit);
    assert.deepEqual([turns, robber_level], [par, 'person']);
    await visit.tap(visit.button('Review'));
    await visit.sees('.stepper .lines', /best/);
  });

  test(
    'two people play by name, which stays text',
    { address: `#cops?play-as=both&names=Ana,<b>Luis&${small}` },
    async (visit) => {
      assert.equal(await visit.text('.mover'), 'Ana · Cop 1');
      await visit.press('s', 's');
      await visit.reload();
      assert.equal(await visit.text('.mover'), '<b>Luis · Robber');
      await followHints(visit);
      await visit.sees('.verdict', '(Ana) caught the robber');
    },
  );

  test('perfect play goes a turn at a time', { address: `#cops?play-as=nobody&${small}` }, async (visit) => {
    await visit.sees('.playing .status', 'Turns: 0');
    await visit.press('Enter');
    await visit.tap(visit.button('Next turn'));
    await visit.sees('.mover', 'Turn 3');
    await visit.audit('watching');
    await visit.tap(visit.button('Autoplay'));
    await visit.page.locator('.verdict').waitFor();
    assert.deepEqual(
      await replayed(visit),
      visit.native(['play', 'cops', ...flagsOf(`play-as=nobody&${small}`)]),
    );
  });
});

suite('The puzzles', (test) => {
  test(
    'lead from one to the next, and keep the best stars',
    { ...smallPhone, locale: 'es' },
    async (visit) => {
      const { page } = visit;
      const stars = (number) => visit.text(`.puzzle >> nth=${number - 1} >> .stars`);
      await visit.leaving(() => visit.tap(page.getByRole('link', { name: /Retos/ })));
      assert.equal(await page.locator('.puzzle').count(), visit.native(['puzzles']).puzzles.length);
      await visit.leaving(() => visit.tap(visit.button('Aprende a jugar')));
      assert.match(page.url(), /#cops\?puzzle=1$/);
      await visit.audit('puzzle');
      await visit.tapBoard('east');
      await visit.tap(page.locator('.pad button').nth(0));
      await visit.press('q');
      await visit.leaving(() => visit.tap(visit.button('Repetir')));
      await visit.press('e', 'e');
      assert.equal(await visit.text('.reward .stars'), '★★★');
      await visit.hasInView('.verdict', '.reward');
      await visit.audit('puzzle-solved');

      await visit.leaving(() => page.keyboard.press('Enter'));
      assert.match(page.url(), /#cops\?puzzle=2$/);
      await visit.tap(visit.button('English'));
      await followHints(visit);
      await visit.follow('policia?reto=1');
      await visit.leaving(() => visit.tap(visit.button('Start afresh')));
      await followHints(visit);
      assert.equal(await visit.text('.reward .stars'), '★★☆');
      await visit.follow('policia/retos');
      await page.reload();
      await visit.button('Play puzzle 3').waitFor();
      assert.deepEqual([await stars(1), await stars(2), await stars(3)], ['★★★', '★★☆', '☆☆☆']);
      await visit.audit('puzzles');
    },
  );

  test("earn no stars from somebody's saved game", {}, async (visit) => {
    const save = visit.nativeSave(['cops', '--puzzle', '1'], ['e', 'e']);
    await visit.leaving(() => visit.chooseFile('solved.jsonl', save));
    await visit.sees('.verdict', 'caught the robber');
    await visit.sees('.tally', '★ 0/');
  });
});

suite('The street', (test) => {
  test(
    'is a switch that is remembered, and changes no game',
    { address: `#cops?${small}` },
    async (visit) => {
      const isMatrix = async () => (await visit.text('.arena > .figure-view')).includes('Column');
      const drawn = (matrix) =>
        visit.page
          .locator('.arena > .figure-view text', { hasText: 'Column' })
          .waitFor({ state: matrix ? 'attached' : 'detached' });
      await visit.press('s', 's');
      const saves = await visit.keptSaves();
      assert.ok(await isMatrix());
      await visit.tap(visit.button('Street'));
      await drawn(false);
      await visit.reload();
      assert.ok(!(await isMatrix()));
      assert.deepEqual(await visit.keptSaves(), saves);
      await visit.follow('cops?look=matrix');
      await visit.press('q');
      assert.ok(await isMatrix());
      await visit.tap(visit.button('Replay'));
      await visit.tap(visit.button('Street'));
      await drawn(false);
    },
  );
});

async function drag(visit, from, to) {
  const { page } = visit;
  await page.locator('.editor .picture').evaluate((board) => board.scrollIntoView({ block: 'center' }));
  const [first, last, before] = [await visit.middleOf(from), await visit.middleOf(to), page.url()];
  if (visit.touch) {
    await visit.swipe(first, last, 400);
  } else {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    await page.mouse.move(last.x, last.y);
    await page.mouse.up();
  }
  await page.waitForFunction((old) => location.href !== old, before);
  await settled(page);
}

const address = '#cops/odds?rows=4&cols=5&start=1,1+1,2+4,5';

async function drawsAndPlays(visit) {
  await drag(visit, '1,3', '4,3');
  await visit.sees('.gist', 'The map is split');
  await visit.hasInView('.editor .picture', '.gist');
  await visit.audit('map-split');
  await visit.reload();
  await drag(visit, '2,3', '2,3');
  await drag(visit, '1,2', '4,1');
  const flags = ['--map', '00100-00000-00100-00100', '--start', '1,1 4,1 4,5'];
  const { par } = visit.native(['solve', 'cops', ...flags]);
  await visit.sees('.gist', `Par is ${par} turns.`);
  const heat = (place) => visit.page.locator(`${place} .picture text`).allTextContents();
  const numbers = async (place) => (await heat(place)).filter((text) => /^\d+$/.test(text)).join(' ');
  assert.ok((await numbers('.charts > :first-child')).startsWith(await numbers('.editor')));
  await visit.audit('map-editor');
  await visit.leaving(() => visit.tap(visit.button('Play')));
  await visit.sees('.playing .status', `Par: ${par}`);
  await visit.leaving(() => visit.tap(visit.page.getByRole('link', { name: 'Map editor' })));
  await visit.sees('.gist', `Par is ${par} turns.`);
}

suiteInBothBrowsers('The map editor', (test) => {
  test('draws walls and drags pieces with a mouse', { address }, drawsAndPlays);
});

suite('The map editor', (test) => {
  test('draws walls and drags pieces with a finger', { ...smallPhone, address }, drawsAndPlays);

  test('says what cannot be won, resizes, and keeps the map for later', { address }, async (visit) => {
    const { page } = visit;
    await page.getByLabel('Cops, P').selectOption('1');
    await visit.sees('.gist', 'Par is');
    await visit.follow('cops/odds?map=000-010-000&start=1,1+3,2');
    await visit.sees('.gist', 'This map cannot be won');
    await visit.tap(visit.button('Move by taps'));
    await visit.tapBoard('1,1');
    await visit.tapBoard('2,2');
    await visit.sees('.gist', '(2,2) is a wall');
    await visit.tap(visit.button('+ Column'));
    await visit.tap(visit.button('− Row'));
    await page.waitForURL(/map=0000-0100&/);
    await page.getByLabel('Board').selectOption('plaza');
    await visit.goHome();
    await page.locator('[name=map]').selectOption({ label: 'Your map 1' });
    await visit.leaving(() => visit.tap(visit.button('Play').first()));
    assert.match(page.url(), /#cops\?cops=1&map=0000-0100&seed=\d+$/);
  });

  test("writes the command line's file, and reads maps as people have them", { address }, async (visit) => {
    await visit.chooseFile('ragged.txt', '...\n..\n...\n', 'Open a board');
    await visit.sees('.gist', /“ragged.txt” cannot be opened.*this row has 2 cells/);
    await visit.chooseFile('sheet.csv', '\ufeff0;0;0;0\r\n0;1;1;0\r\n0;0;0;0\r\n', 'Open a board');
    await visit.page.waitForURL(/map=0000-0110-0000$/);
    await visit.chooseFile('game.map', 'type octile\nheight 2\nwidth 4\nmap\n..@.\n....\n', 'Open a board');
    await visit.page.waitForURL(/map=0010-0000$/);
    const { path, bytes } = await visit.download(visit.button('Download board'));
    assert.equal(String(bytes), '..#.\n....\n');
    await visit.sees('.figures', `Legal starts${visit.native(['solve', 'cops', '--map', path]).starts}`);
  });
});
