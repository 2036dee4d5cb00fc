import assert from 'node:assert/strict';
import { phone } from './browser.js';
import { suite } from './harness.js';

const spanishPhone = { ...phone, locale: 'es', colorScheme: 'dark' };

suite('Exact odds', (test) => {
  test(
    "show a link's settings, whatever was typed before, and keep the link up to date",
    {},
    async (visit) => {
      const { page } = visit;
      await page.getByLabel('Players').first().selectOption('3');
      await visit.follow('escaleras/probabilidades?casillas=30&saltos=3:22,27:1');
      const { solo } = visit.native('solve snakes --squares 30 --jumps 3:22,27:1'.split(' '));
      await visit.sees('.figures', solo.mean.toFixed(6));
      assert.match(page.url(), /#snakes\/odds\?jumps=3:22,27:1&squares=30$/);
      await page.getByLabel('Finish').selectOption('exact');
      await page.waitForURL(/\?finish=exact&jumps/);
      await visit.tap(visit.button('Copy link'));
      assert.equal(await page.getByLabel('Link', { exact: true }).inputValue(), page.url());
      await visit.leaving(() => visit.tap(page.getByRole('link', { name: 'Simulation' })));
      assert.match(page.url(), /#snakes\/simulation\?finish=exact&jumps=3:22,27:1&squares=30$/);
      await visit.follow('snakes/odds');
      await visit.sees('.figures', /19\.095373.*55\.3201%/);
    },
  );

  test('are a tap from a game, and a tap back', {}, async (visit) => {
    const words = 'snakes --squares 20 --jumps 3:12 --prizes 5 --players 3'.split(' ');
    await visit.leaving(() => visit.chooseFile('game.jsonl', visit.nativeSave(words, ['', ''])));
    const status = await visit.text('.playing .status');
    await visit.leaving(() => visit.tap(visit.page.getByRole('link', { name: 'Edit and odds' })));
    await visit.sees('.figures', visit.native(['solve', ...words]).mean_total_rolls.toFixed(6));
    await visit.leaving(() => visit.tap(visit.button('Back to the game')));
    assert.equal(await visit.text('.playing .status'), status);
  });

  test(
    'of the classic board and of penalties, on a phone',
    { ...spanishPhone, address: '#snakes/odds' },
    async (visit) => {
      await visit.page.locator('[name=board]').selectOption('classic');
      await visit.sees('.figures', '39.225122');
      await visit.audit('snakes-odds');
      await visit.follow('penalties/odds');
      await visit.sees('.figures', '37.5086');
      await visit.audit('penalties-odds');
    },
  );
});

suite('Simulation', (test) => {
  const done = (visit) => visit.sees('.standing', /finished|terminó/);
  const gamesShown = async (visit) =>
    Number((await visit.text('.figures')).match(/Only ([\d,]+) of/)[1].replaceAll(',', ''));

  test(
    "gives the native program's counts",
    { ...spanishPhone, address: '#snakes/simulation' },
    async (visit) => {
      await done(visit);
      const [, seed] = (await visit.text('.figures')).match(/1 000 000 de partidas, con la semilla (\d+)/);
      const { mean_total_rolls } = visit.native(['simulate', 'snakes', '--seed', seed]);
      const shown = Number(await visit.text('.figures tbody tr:first-child td:nth-child(2)'));
      assert.ok(
        Math.abs(shown - mean_total_rolls) < 0.000051,
        `${shown} against ${mean_total_rolls}, seed ${seed}`,
      );
      await visit.audit('simulation');
      const words = await visit.page.locator('.wide tbody tr:last-child > *').evaluateAll((cells) =>
        cells.map((cell) => {
          const range = document.createRange();
          range.selectNodeContents(cell);
          return range.getBoundingClientRect().toJSON();
        }),
      );
      for (let i = 1; i < words.length; i++) assert.ok(words[i].left - words[i - 1].right >= 10);
    },
  );

  test('grows until it is stopped', { address: '#penalties/simulation' }, async (visit) => {
    const { page } = visit;
    await done(visit);
    await page.getByLabel('Kicks').fill('100');
    await page.locator('[name=games]').fill('1e10');
    await visit.tap(visit.button('Simulate'));
    await visit.sees('.figures', 'Only');
    const [early, chart] = [await gamesShown(visit), await page.locator('.picture').innerHTML()];
    await page.waitForFunction((old) => document.querySelector('.picture').innerHTML !== old, chart);
    const worker = page.workers().at(-1);
    await Promise.all([worker.waitForEvent('close'), visit.tap(visit.button('Stop'))]);
    assert.ok((await gamesShown(visit)) > early);
    const games = (await gamesShown(visit)).toLocaleString('en');
    assert.equal(
      await visit.text('.standing'),
      `The run was stopped early, after ${games} of 10,000,000,000 games.`,
    );
    await visit.audit('simulation');

    await page.reload();
    await visit.sees('.standing', 'Press Simulate to begin.');
    await visit.goHome();
    await visit.leaving(() => visit.tap(page.locator('[data-game=penalties]').getByText('Simulation')));
    assert.equal(await page.locator('[name=games]').inputValue(), '1000000');
  });

  test(
    'follows its link, marks old results, and starts again on Enter',
    { address: '#penales/simulacion?tiros=10&partidas=2,000&seed=6' },
    async (visit) => {
      const { page } = visit;
      await done(visit);
      await visit.sees('.figures', /10 kicks.*2,000 games, with seed 6/);
      const games = page.locator('[name=games]');
      await games.fill('1e11');
      await visit.sees('.standing', 'for the earlier settings');
      await visit.audit('simulation-outdated');
      await games.press('Enter');
      await visit.sees('.standing', 'Simulating');
      await games.press('Enter');
      await visit.sees('.figures', 'Only');
      assert.equal(await visit.text('.standing'), 'Simulating…');
      await games.fill('777');
      await page.getByLabel('Seed').fill('');
      await games.press('Enter');
      await done(visit);
      const [, seed] = (await visit.text('.figures')).match(/777 games, with seed (\d+)/);
      await visit.tap(visit.button('Copy link'));
      const link = await page.getByLabel('Link', { exact: true }).inputValue();
      assert.ok(link.endsWith(`#penalties/simulation?games=777&kicks=10&seed=${seed}`), link);

      await page.getByLabel('Seed').fill('5');
      await visit.goHome();
      assert.equal(await page.locator('[data-game=penalties] [name=seed]').inputValue(), '');
    },
  );

  test(
    'has a link to the very figures that it shows',
    { address: '#snakes/simulation?games=1e10' },
    async (visit) => {
      const { page } = visit;
      const copy = async () => {
        await visit.tap(visit.button('Copy link'));
        return new URL(await page.getByLabel('Link', { exact: true }).inputValue()).hash;
      };
      await copy();
      await visit.sees('.share', 'gets these settings');
      await visit.tap(visit.button('Simulate'));
      assert.equal(await visit.text('.share'), '');
      await visit.sees('.figures', 'Only');
      await copy();
      await visit.tap(visit.button('Stop'));
      assert.equal(await visit.text('.share'), '');
      const [link, table] = [await copy(), await visit.text('.figures .wide')];
      await visit.sees('.share', 'these same figures');
      await visit.follow(link);
      await visit.tap(visit.button('Simulate'));
      await done(visit);
      assert.equal(await visit.text('.figures .wide'), table);
    },
  );

  const beforePage = () => {
    window.shown = [];
    new MutationObserver(() => {
      const games = document.querySelector('.figures')?.textContent.match(/\.([\d,]+) games, with/)?.[1];
      if (games && games !== window.shown.at(-1)) window.shown.push(games);
    }).observe(document, { childList: true, subtree: true });
  };
  test(
    'begins with a few games',
    { address: '#penalties/simulation', reducedMotion: 'no-preference', beforePage },
    async (visit) => {
      await done(visit);
      const shown = await visit.page.evaluate(() => window.shown);
      assert.deepEqual([...shown.slice(0, 3), shown.at(-1)], ['10', '30', '100', '1,000,000']);
    },
  );
});
