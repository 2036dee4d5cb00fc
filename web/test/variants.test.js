// The shoot-out, the keeper who learns, and the house rules of Snakes and Ladders.
import assert from 'node:assert/strict';
import { phone } from './browser.js';
import { suite } from './harness.js';

async function sameAsNative(visit, words, answers) {
  const played = visit.native(['play', ...words.split(' ')], answers);
  assert.deepEqual(visit.native(['replay', (await visit.downloadGame()).path]), played);
  return played;
}

suite('Penalties', (test) => {
  test('a shoot-out of two people hides each shot', { ...phone, locale: 'es' }, async (visit) => {
    const { page } = visit;
    const card = page.locator('.game[data-game=penalties]');
    assert.ok(await card.locator('[name=players]').isHidden());
    await card.locator('[name=keeper]').selectOption('learning');
    await card.locator('[name=shootout]').check();
    await card.locator('[name=players]').selectOption('2');
    await card.locator('[name=kicks]').fill('1');
    await visit.tap(card.locator('summary'));
    await card.locator('[name=seed]').fill('1');
    await card.locator('[name=names]').fill('Ana, Luis');
    await visit.leaving(() => page.keyboard.press('Enter'));
    const link = page.url();

    const afterShot = async (zone) => {
      await visit.tapBoard(zone);
      await visit.audit('curtain');
      await visit.tap(visit.button('Ceder el turno'));
      await page.locator('.curtain').waitFor({ state: 'detached' }); // a frame after it closes
      await visit.sees('.mover', 'ataja Luis');
      return page.locator('body').innerHTML();
    };
    const first = await afterShot(1);
    await visit.goHome();
    await visit.follow(new URL(link).hash);
    await visit.leaving(() => visit.tap(visit.button('Empezar de nuevo')));
    assert.equal(await afterShot(4), first);

    await visit.tapBoard(4);
    await visit.press('2', '2');
    await visit.sees('.mover', 'Muerte súbita');
    await visit.audit('shootout');
    await visit.press('1', '3', '5', '5');
    const words = 'penalties --shootout --players 2 --kicks 1 --seed 1 --names Ana,Luis';
    assert.equal((await sameAsNative(visit, words, [...'44221355'])).winner, 1);
    await visit.sees('.verdict', 'Ana');
    await visit.audit('shootout-result');
    await visit.leaving(() => visit.tap(page.getByRole('link', { name: 'Probabilidades' })));
    await visit.sees('.figures', /muerte súbita/i);
  });

  test(
    'the keeper learns a pattern',
    { address: '#penales?arquero=aprende&tiros=12&seed=2' },
    async (visit) => {
      assert.doesNotMatch(await visit.text('.playing'), /at random/);
      const shots = [...'131313131313'];
      await visit.press(...shots);
      const { goals } = await sameAsNative(visit, 'penalties --keeper learning --kicks 12 --seed 2', shots);
      assert.ok(goals < 6, `${goals} goals`);
      await visit.audit('learning-result');
    },
  );
});

suite('The house rules', (test) => {
  test('are played from the form, with names, and lead to their odds', phone, async (visit) => {
    const { page } = visit;
    const card = page.locator('.game[data-game=snakes]');
    await visit.tap(card.locator('summary'));
    const typed = {
      squares: '20',
      prizes: '4',
      setbacks: '7',
      'setback-step': '1',
      seed: '5',
      names: 'Ana,Luis',
    };
    for (const [name, value] of Object.entries(typed)) await card.locator(`[name=${name}]`).fill(value);
    for (const name of ['six-again', 'chain']) await card.locator(`[name=${name}]`).check();
    await visit.leaving(() => visit.tap(card.getByRole('button', { name: 'Play' })));
    await visit.sees('.mover', /Ana|Luis/);
    await visit.audit('house-rules');
    const throws = [];
    for (; !(await visit.isOver()); throws.push('')) await visit.press('Enter');
    const board = 'snakes --squares 20 --prizes 4 --setbacks 7 --setback-step 1 --six-again --chain';
    await sameAsNative(visit, `${board} --seed 5 --names Ana,Luis`, throws);

    await visit.leaving(() => visit.tap(page.getByRole('link', { name: 'Edit and odds' })));
    const solved = visit.native(['solve', ...board.split(' ')]);
    await visit.sees('.figures', solved.mean_total_rolls.toFixed(6));
    await page.locator('[name=within]').fill('5');
    await visit.sees('.figures', `${(100 * solved.finished_by[5]).toFixed(2)}%`);
  });

  test('a published board opens in the editor', { address: '#snakes/odds' }, async (visit) => {
    const published = { squares: '30', ladders: { 3: 22 }, snakes: [[27, 1]], six_again: true };
    await visit.chooseFile('board.json', JSON.stringify(published), 'Open a board');
    const { path } = await visit.download(visit.button('Download board'));
    const solved = visit.native('solve snakes --squares 30 --jumps 3:22,27:1 --six-again'.split(' '));
    assert.deepEqual(visit.native(['solve', 'snakes', '--board', path]), solved);
    await visit.sees('.figures', solved.mean_total_rolls.toFixed(6));
  });
});
