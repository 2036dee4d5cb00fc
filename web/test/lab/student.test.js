import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { phone } from '../browser.js';
import { suite, suiteInBothBrowsers } from '../harness.js';
import { check, choose, labUrl, root, write, zipOf } from './lab.js';
import { liveScriptOf, notebookOf, snakes, snakesInMatlab } from './programs.js';

const at = (address, options) => ({ url: labUrl, address, ...options });
const code = (visit) => visit.text('.cm-content');
const example = (name) => readFileSync(join(root, 'examples', name), 'utf8');

suiteInBothBrowsers('a student', (test) => {
  test(
    'reads what the command line says, and follows it to the line and the board',
    at('#lab/snakes?out-of=20'),
    async (visit) => {
      const { page } = visit;
      const faulty = snakes.replace('[4, 9,', '[4,').replace('randint(1, 6)', 'randint(1, 5)');
      await write(page, faulty);
      await check(page);
      await visit.tap(page.locator('.build-list summary'));
      const report = await visit.text('.outcome');
      writeFileSync(join(visit.folder, 'main.py'), faulty);
      const [{ checks, mark }] = visit.native([
        'grade',
        'snakes',
        join(visit.folder, 'main.py'),
        '--seed',
        '1',
        '--out-of',
        '20',
      ]).results;
      const failed = checks.filter(({ verdict }) => verdict === 'fail');
      assert.deepEqual(
        failed.map(({ name }) => name),
        ['die', 'prizes'],
      );
      for (const { message } of failed) assert.ok(report.includes(message.replaceAll('`', '')), message);
      assert.deepEqual(
        await page.locator('.explanation > p > code').allInnerTexts(),
        failed.flatMap(({ message }) => message.split('`').filter((_, place) => place % 2 === 1)),
      );
      assert.ok(report.includes(`So far: ${mark} out of 20`), report);

      await visit.tap(visit.button(/Go to line 10 of main.py/).first());
      assert.match(await visit.text('.cm-activeLine'), /randint\(1, 5\)/);
      await visit.tap(visit.button('Run this case').last());
      await visit.sees('.case-step', 'so A begins');
      await visit.holdsStill('.case-view .steps button', async () => {
        await page.keyboard.press('End');
        await visit.sees('.case-step', /is 9, and should be 12.*lands on 9, which leads to 12/s);
      });
      await visit.audit('lab-result');

      // Neither the lines' numbers nor one more draw may change the case.
      await write(page, faulty.replace('[4,', '[4, 9,').replace('PRIZES =', 'random.random()\nPRIZES ='));
      await visit.tap(visit.button('Run again'));
      await visit.sees('.case-step', 'is 12, as it should be');

      await write(page, snakesInMatlab);
      await visit.sees('.stale', 'The code has changed');
      assert.match(await check(page), /Full marks: 20 out of 20.*"main.m"/);
    },
  );

  test('never loses code', at('#lab/snakes'), async (visit) => {
    const { page } = visit;
    await write(page, snakes);
    await visit.reload();
    assert.match(await code(visit), /^import random/);

    await choose(page, 'Open files', {
      'juego.m': Buffer.from(`% ¿Quién ganó?\r\n${snakesInMatlab}`, 'latin1'),
    });
    await visit.sees('.cm-content', '% ¿Quién ganó?');
    await visit.tap(visit.button('Undo'));
    assert.match(await code(visit), /^import random/);

    await write(page, 'x = 1');
    await visit.reload();
    await visit.tap(page.getByText('Earlier versions'));
    await visit.tap(page.locator('.versions li', { hasText: 'main.py, 21 lines' }).getByRole('button'));
    assert.match(await code(visit), /^import random/);
    await visit.sees('.versions', 'main.py, 1 line');
  });
});

suite('a student', (test) => {
  test('opens files in each encoding, and a zip that Windows made', at('#lab/snakes'), async (visit) => {
    const { page } = visit;
    const encoded = {
      '% año “uno”': Buffer.from('% a\xf1o \x93uno\x94\r\n', 'latin1'),
      '% año dos': Buffer.from('\ufeff% año dos\r\n'),
      '% año tres': Buffer.from('% año tres\r\n', 'utf16le'),
      '% año cuatro': Buffer.from('\ufeff% año cuatro\r\n', 'utf16le').swap16(),
    };
    for (const [text, bytes] of Object.entries(encoded)) {
      await choose(page, 'Open files', { 'juego.m': bytes });
      await visit.sees('.cm-content', text);
      assert.equal((await code(visit)).trim(), text);
    }

    const zip = await zipOf({ '#lvaro_Jo#o.m': '% cinco' }, { useUnicodeFileNames: false });
    const inCodePage850 = zip.toString('latin1').replaceAll('#lvaro_Jo#o', '\xb5lvaro_Jo\xc6o');
    await choose(page, 'Open files', { 'tarea.zip': Buffer.from(inCodePage850, 'latin1') });
    await visit.sees('.cm-content', '% cinco');
    assert.equal(await page.getByLabel('File name').inputValue(), 'Álvaro_João.m');

    await choose(page, 'Open files', { 'foto.png': Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex') });
    await visit.sees('.notice', 'foto.png');
  });

  test('opens a notebook and a Live Script as the code in them', at('#lab/snakes'), async (visit) => {
    const { page } = visit;
    await choose(page, 'Open files', { 'Tarea.ipynb': notebookOf('x = 1', 'y = 2\nz = w') });
    await visit.sees('.cm-content', 'z = w');
    assert.equal(await page.getByLabel('File name').inputValue(), 'Tarea.py');
    assert.match(await check(page), /line 5 of Tarea.py/);
    await visit.audit('lab-notebook');

    await choose(page, 'Open files', { 'juego.mlx': await zipOf(liveScriptOf(snakesInMatlab)) });
    await visit.sees('.cm-content', 'randi(6)');
    assert.equal(await page.getByLabel('File name').inputValue(), 'juego.m');

    await choose(page, 'Open files', { 'tarea.7z': Buffer.from('377abcaf271c', 'hex') });
    await visit.sees('.notice', 'Unpack it');
  });

  test(
    'has the games, the statement and the check on a phone, in Spanish',
    at('', { ...phone, locale: 'es' }),
    async (visit) => {
      const { page } = visit;
      assert.ok(statSync(new URL(labUrl)).size <= 15_000_000);
      await visit.follow('#snakes?seed=1');
      await visit.leaving(() => visit.tap(page.getByRole('link', { name: 'Laboratorio' })));
      await visit.audit('lab-exercises');
      await visit.tap(page.getByText('Licencias'));
      for (const name of [
        'Mozilla Public License',
        'numbl 0.',
        '@codemirror/view',
        'PYTHON SOFTWARE FOUNDATION',
      ])
        await visit.sees('.licences', name);

      await visit.follow('#lab/escaleras?premios=4,9');
      await visit.tap(page.getByText('Leer el enunciado'));
      await visit.sees('.statement', '4 y 9');
      await visit.sees('.statement', 'no puede ejecutar C ni C++');
      await write(page, snakesInMatlab);
      assert.match(await check(page), /Lo siguiente: premios.*La casilla 29 es una casilla normal/);
      await visit.tap(page.getByRole('button', { name: 'Tema oscuro' }));
      await visit.audit('lab-phone');

      await page.evaluate(() => (location.hash = '#lab/snakes?players=0'));
      await visit.sees('.notice', 'Ese enlace no se puede abrir. Jugadores (players)');
    },
  );

  test("keeps another tab's code as a version", at('#lab/snakes'), async (visit) => {
    const other = await visit.page.context().newPage();
    await other.goto(`${labUrl}#lab/snakes`);
    await write(other, snakes);
    await write(visit.page, 'x = 1');
    await visit.tap(visit.page.getByText('Earlier versions'));
    await visit.sees('.versions', 'main.py, 21 lines');
  });

  test('is told the line of an error, and what the lab cannot run', at('#lab/snakes'), async ({ page }) => {
    const unknown = /So far: 0 out of 10.*Next: get it to run(?!.*(teacher|by hand|--))/;
    const cases = [
      [{ 'a.py': snakes.replace('while True:', 'while True') }, unknown, /line 9 of a.py/],
      [{ 'a.py': `import numpy\n${snakes}` }, unknown, /not installed in the lab.*numpy/],
      [{ 'a.m': `t = table(1);\n${snakesInMatlab}` }, unknown, /line 1 of a.m.*"table"/],
      [{ 'a.m': `try, t = table(1); catch, end\n${snakesInMatlab}` }, unknown, /"table"/],
      [
        {
          'a.m': snakesInMatlab.replace('turno = 3 - turno', 'turno = otro(turno)'),
          'otro.m': 'function t = otro(t)\nv = [2 1];\nt = v(t + 2);\nend',
        },
        /Run this case/,
        /line 3 of otro.m.*Index exceeds/,
      ],
    ];
    for (const [files, ...expected] of cases) {
      await choose(page, 'Open files', files);
      await page.locator('.cm-content', { hasText: Object.values(files)[0].split('\n')[0] }).waitFor();
      await page.locator('.outcome :is(.stale, .to-build):visible').first().waitFor();
      const report = await check(page);
      for (const pattern of expected) assert.match(report, pattern);
    }
  });

  test(
    'plays against their robber, and watches perfect cops catch it',
    at('#lab/robber?rows=4&cols=4&sample=200', { viewport: { width: 1280, height: 720 } }),
    async (visit) => {
      const { page } = visit;
      await write(page, example('ladron.m'));
      assert.match(await check(page), /[\d.]+ out of 10 What works: legal/);
      await visit.tap(visit.button('Watch perfect cops'));
      await visit.sees('.duel .turn', 'caught the robber in');
      const [lasted, best] = await Promise.all(
        ['.turn', '.best'].map(async (part) =>
          Number(/(\d+) turn/.exec(await visit.text(`.duel ${part}`))[1]),
        ),
      );
      assert.ok(lasted >= 1 && lasted <= best, `${lasted} of ${best}`);

      await write(page, 'def ladron(M, N, policias, pos):\n    return policias[2]\n');
      await visit.tap(visit.button('Play against it'));
      await visit.sees('.duel .turn', 'Cop 1');
      await visit.hasInView('.duel .picture', '.duel .controls');
      await visit.audit('lab-duel');
      await visit.holdsStill('.duel .picture, .duel .controls button', async () => {
        await visit.tap(visit.button(/^Hint/));
        await visit.sees('.duel .lines', /Hint|Move/);
      });
      for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'])
        await page.keyboard.press(key);
      await visit.sees('.duel .problem', /line 2.*IndexError/is);
    },
  );
});
