import assert from 'node:assert/strict';
import { desktop, launch, launchFirefox, phone, settled } from './browser.js';
import { suite } from './harness.js';

async function startFromHome(visit, game, fields) {
  const card = visit.page.locator(`.game[data-game=${game}]`);
  await visit.tap(card.locator('summary'));
  for (const [name, value] of Object.entries(fields)) await card.locator(`[name=${name}]`).fill(value);
  await visit.leaving(() => visit.tap(card.getByRole('button', { name: /Play|Jugar/ })));
}

/** The game on the page is the one that the native program plays from the same answers, and it reads the save. */
async function sameAsNative(visit, words, answers) {
  const played = visit.native(['play', ...words], answers);
  assert.deepEqual(visit.native(['replay', (await visit.downloadGame()).path]), played);
  return played;
}

const directions = { n: 'north', s: 'south', e: 'east', o: 'west', w: 'west' };

async function hintedMove(visit) {
  await visit.tap(visit.button(/Hint|Pista/));
  await settled(visit.page);
  return directions[(await visit.text('.playing .lines')).match(/: (\w)/)[1]];
}

const devices = {
  'a phone, in Spanish and dark': [{ ...phone, locale: 'es-EC', colorScheme: 'dark' }, launch],
  'a desktop, in English and light': [desktop, launch],
  'a desktop, in Firefox': [desktop, launchFirefox],
};

for (const [device, [options, start]] of Object.entries(devices)) {
  suite(
    `Each game to its end on ${device}`,
    (test) => {
      const either = (english, spanish) => (options.locale ? spanish : english);

      test('cops, with its histogram, replay and review', options, async (visit) => {
        const { page } = visit;
        await visit.audit('home');
        await startFromHome(visit, 'cops', { rows: '4', cols: '5', seed: '3' });
        assert.match(page.url(), /#cops\?cols=5&rows=4&seed=3$/);
        assert.equal(await visit.text('.mover'), either('Cop 1', 'Policía 1'));
        await visit.audit('cops');

        await visit.tap(page.locator('[data-answer="cop 2"]').first());
        await visit.sees('.playing .lines', either('Cop 1 moves first', 'Primero se mueve el policía 1'));

        const answers = ['south', 'undo', 'south'];
        await visit.tapBoard('south');
        assert.equal(await visit.text('.mover'), either('Cop 2', 'Policía 2'));
        await visit.tap(visit.button(/Undo|Deshacer/));
        await settled(page);
        await visit.tapBoard('south');
        while (!(await visit.isOver())) {
          answers.push('hint', await hintedMove(visit));
          await visit.tapBoard(answers.at(-1));
        }
        const played = await sameAsNative(
          visit,
          ['cops', '--rows', '4', '--cols', '5', '--seed', '3'],
          answers,
        );
        assert.equal(played.outcome, 'caught');
        assert.match(await visit.text('.verdict'), new RegExp(`${played.caught_by} .* ${played.turns} turn`));
        const histogram = await page.locator('.part .picture').getAttribute('aria-label');
        assert.deepEqual(histogram.match(/(?<=: )\d+/g).map(Number), played.histogram);
        await visit.audit('cops-result');

        const board = page.locator('.arena > .figure-view .picture');
        const showsTurn = async (turn) => {
          await visit.sees('.count', new RegExp(`^${turn} /`));
          const [row, col] = played.positions[turn].cops[0];
          assert.match(await board.getAttribute('aria-label'), new RegExp(`1: \\w+ ${row}, \\w+ ${col}\\.`));
        };
        await visit.tap(visit.button(/Replay|Repetición/));
        await showsTurn(0);
        await visit.press('Enter');
        await showsTurn(1);
        await visit.tap(visit.button(/Next|Siguiente/));
        await showsTurn(2);
        await page.getByRole('slider').fill(String(played.turns));
        await showsTurn(played.turns);
        await visit.tap(visit.button(/Back|Atrás/));
        await showsTurn(played.turns - 1);
        await visit.audit('cops-replay');

        const { mistakes } = visit.native(['review', (await visit.downloadGame()).path]);
        assert.equal(mistakes.length, 1);
        await visit.tap(visit.button(/Review|Revisión/));
        await visit.sees('.stepper .lines', either('Cop 1 chose: south', 'El policía 1 eligió: sur'));
        assert.equal(await visit.text('.count'), '1 / 2');
        await visit.audit('cops-review');
      });

      test('snakes, from the coin to the report', options, async (visit) => {
        await startFromHome(visit, 'snakes', { seed: '7' });
        const first = await visit.text('.coin .up');
        assert.match(await visit.text('.playing .status'), /55\.3 ?%.*44\.7 ?%|44\.7 ?%.*55\.3 ?%/);
        await visit.audit('snakes');
        const answers = [];
        for (; !(await visit.isOver()); answers.push('')) {
          await (answers.length < 3 ? visit.tapBoard('throw') : visit.press('Enter'));
        }
        const played = await sameAsNative(visit, ['snakes', '--seed', '7'], answers);
        assert.equal(String(played.first), first);
        assert.match(
          await visit.text('.verdict'),
          new RegExp(`${'AB'[played.winner - 1]} .* ${played.plays[played.winner - 1]} `),
        );
        await visit.audit('snakes-result');
      });

      test('penalties, with the report', options, async (visit) => {
        await startFromHome(visit, 'penalties', { seed: '4' });
        const answers = ['1', '3', '5', '2', '6'];
        for (const zone of answers.slice(0, -1)) await visit.tapBoard(zone);
        assert.equal(await visit.text('.mover'), either('Kick 5 of 5', 'Tiro 5 de 5'));
        await visit.audit('penalties');
        await visit.tap(visit.button(/^6/));
        await settled(visit.page);
        const played = await sameAsNative(visit, ['penalties', '--seed', '4'], answers);
        assert.equal(played.outcome, 'finished');
        assert.match(await visit.text('.verdict'), new RegExp(` ${played.goals} go`));
        await visit.audit('penalties-result');
      });
    },
    start,
  );
}

suite('The same game as the native program', (test) => {
  test('for every robber, on open boards, maps and beyond the table', {}, async (visit) => {
    const moves = [...'nesonnesseonnoseessn'];
    for (const settings of [
      { robber: 'perfect', rows: '20', cols: '20' },
      { robber: 'perfect', map: 'maze' },
      { robber: 'lookahead', map: 'plaza', cops: '1' },
      { robber: 'lookahead', rows: '100', cols: '100' },
      { robber: 'greedy', rows: '5', cols: '9' },
      { robber: 'random', rows: '12', seed: '4294967295' },
    ]) {
      const entries = Object.entries({ seed: '11', ...settings });
      await visit.follow(`cops?${new URLSearchParams(entries)}`);
      await visit.press(...moves);
      const played = await sameAsNative(
        visit,
        ['cops', ...entries.flatMap(([name, value]) => [`--${name}`, value])],
        moves,
      );
      assert.equal(played.robber_level, settings.robber);
      assert.ok(played.turns > 0);
    }
  });

  test(
    'when snakes plays automatically',
    { address: '#snakes?squares=12&players=3&finish=pass&seed=5' },
    async (visit) => {
      await visit.tap(visit.button('Autoplay'));
      await visit.page.locator('.verdict').waitFor();
      const words = 'snakes --squares 12 --players 3 --finish pass --seed 5 --auto'.split(' ');
      assert.equal((await sameAsNative(visit, words, [])).outcome, 'won');
    },
  );

  test(
    'when a link fixes the shots',
    { address: '#penalties?shots=1,2,3&dives=1,1,1&seed=1' },
    async (visit) => {
      await visit.page.locator('.verdict').waitFor();
      assert.equal(await visit.text('.verdict'), 'You scored 2 goals from 3 kicks.');
      await sameAsNative(visit, 'penalties --shots 1,2,3 --dives 1,1,1 --seed 1'.split(' '), []);
    },
  );
});
