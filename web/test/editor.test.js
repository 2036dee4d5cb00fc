import assert from 'node:assert/strict';
import { smallPhone } from './browser.js';
import { suite } from './harness.js';

const address = '#snakes/odds';
const field = (visit, name) => visit.page.locator(`[name=${name}]`);

async function use(visit, tool, ...places) {
  await visit.tap(visit.button(tool));
  for (const place of places) await visit.tapBoard(place);
}

function agreesWith(visit, flags) {
  return visit.sees('.figures', visit.native(['solve', 'snakes', ...flags.split(' ')]).solo.mean.toFixed(6));
}

suite('The editor of Snakes and Ladders', (test) => {
  test('adds, moves and removes each kind of piece, with the odds following', { address }, async (visit) => {
    await use(visit, 'Prize', 20, 4);
    await agreesWith(visit, '--prizes 9,20,29,34,46');
    await use(visit, 'Setback', 20);
    await use(visit, 'Ladder or snake', 2, 40, 55, 12);
    await use(visit, 'Move', 40, 41, 55, 56, 9, 16);
    const rest = '--prizes 16,29,34,46 --setbacks 8,19,20,38,50,60';
    await agreesWith(visit, `--jumps 2:41,56:12 ${rest}`);
    await visit.sees('.notes', /16.*19/);
    await visit.audit('snakes-editor');
    await use(visit, 'Erase', 12);
    await agreesWith(visit, `--jumps 2:41 ${rest}`);

    await visit.reload();
    await visit.leaving(() => visit.tap(visit.button('Play')));
    assert.match(
      String((await visit.downloadGame()).bytes),
      /"prizes":\[16,29,34,46\].*"jumps":\[\[2,41\]\]/,
    );
  });

  test(
    'refuses a trap in view, and lets go of the square',
    { ...smallPhone, address: `${address}?squares=12&jumps=5:1,6:1,7:1,8:1,9:1&prizes=10` },
    async (visit) => {
      await use(visit, 'Ladder or snake', 10, 1);
      await visit.sees('.gist', 'can never reach the goal');
      await visit.hasInView('.gist');
      await use(visit, 'Prize', 10);
      await agreesWith(visit, '--squares 12 --jumps 5:1,6:1,7:1,8:1,9:1');
      await field(visit, 'prizes').fill('5');
      await visit.sees('form .problem', 'Square 5 has both a prize and a jump');
      await visit.sees('.figures', 'last valid settings');
      await visit.audit('bad-board');
    },
  );

  test(
    'resizes, and undoes that and a change of board',
    { address: `${address}?prizes=4,46` },
    async (visit) => {
      await field(visit, 'squares').fill('');
      await field(visit, 'squares').pressSequentially('100', { delay: 300 });
      await agreesWith(visit, '--squares 100 --prizes 4,46');
      await field(visit, 'squares').fill('30');
      await agreesWith(visit, '--squares 30 --prizes 4');
      await field(visit, 'board').selectOption('classic');
      await visit.sees('.figures', '39.225122');
      await visit.tap(visit.button('Undo'));
      await agreesWith(visit, '--squares 30 --prizes 4');
      await visit.tap(visit.button('Undo'));
      await agreesWith(visit, '--prizes 4,46');
    },
  );

  test('resizes the board as it is after Undo or Reset', { address }, async (visit) => {
    for (const discard of ['Undo', 'Reset settings']) {
      await use(visit, 'Prize', 20);
      await field(visit, 'squares').focus();
      await visit.tap(visit.button(discard));
      await field(visit, 'squares').fill('45');
      await agreesWith(visit, '--squares 45');
      await field(visit, 'board').selectOption('espol');
    }
  });

  test(
    "writes and reads the command line's file",
    { address: `${address}?board=classic&prizes=20` },
    async (visit) => {
      const { path, bytes } = await visit.download(visit.button('Download board'));
      assert.deepEqual(
        visit.native(['solve', 'snakes', '--board', path]).solo,
        visit.native('solve snakes --board classic --prizes 20'.split(' ')).solo,
      );
      await visit.follow('snakes/odds');
      await visit.chooseFile('bad.toml', 'squares = 10\njumps = [[3, 11]]', 'Open a board');
      await visit.sees('.gist', '“bad.toml” cannot be opened. The jump from 3 to 11');
      await visit.chooseFile('board.toml', `\ufeff${String(bytes).replaceAll('\n', '\r\n')}`, 'Open a board');
      await agreesWith(visit, '--board classic --prizes 20');
    },
  );
});

suite('The forms', (test) => {
  const play = (visit, inside) =>
    visit.leaving(() => visit.tap(visit.page.locator(inside).getByRole('button', { name: 'Play' })));

  test('take the names that a game has players for, also through the editor', {}, async (visit) => {
    const { page } = visit;
    const card = '.game[data-game=snakes]';
    await visit.tap(page.locator(`${card} summary`));
    await page.locator(`${card} [name=names]`).fill('Ana, Luis');
    await page.locator(`${card} [name=first]`).selectOption('2');
    await page.locator(`${card} [name=players]`).selectOption('1');
    await play(visit, card);
    assert.match(page.url(), /#snakes\?names=Ana&players=1&seed=\d+$/);

    await visit.follow('snakes?names=Eva,Pía');
    await visit.leaving(() => visit.tap(page.getByRole('link', { name: 'Edit and odds' })));
    await field(visit, 'within').fill('30');
    await play(visit, '.settings');
    await visit.sees('.playing .status', /Eva.*Pía/);
    await visit.goHome();
    await visit.follow('snakes/odds');
    await play(visit, '.settings');
    await visit.sees('.playing .status', /Ana.*Luis/);
  });

  test('draw a new start for a new game', { address: '#cops/odds?map=plaza' }, async (visit) => {
    await play(visit, '.settings');
    assert.match(visit.page.url(), /start=/);
    await visit.press('q');
    await visit.leaving(() => visit.tap(visit.button('New game')));
    assert.match(visit.page.url(), /#cops\?map=plaza&seed=\d+$/);
  });

  test('fix the dice, the dives and the start', {}, async (visit) => {
    for (const [game, name, typed, saved] of [
      ['snakes', 'dice', '3, 6', '"dice":[3,6]'],
      ['penalties', 'dives', '4 4', '"dives":[4,4]'],
      ['cops', 'start', '1,1 1,8 5,4', '"start":{"cops":[[1,1],[1,8]],"robber":[5,4]}'],
    ]) {
      const card = visit.page.locator(`.game[data-game=${game}]`);
      await visit.tap(card.locator('summary'));
      await card.locator(`[name=${name}]`).fill(typed);
      await visit.leaving(() => visit.page.keyboard.press('Enter'));
      assert.ok(String((await visit.downloadGame()).bytes).includes(saved), saved);
      await visit.goHome();
    }
  });
});
