// A student writes, runs and mends a program in the lab.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { phone } from '../browser.js';
import { suite, suiteInBothBrowsers } from '../harness.js';
import { check, choose, classChecked, classOf, labUrl, withoutWatchdog, write } from './lab.js';
import { snakes, snakesInMatlab } from './programs.js';

const at = (address, options) => ({ url: labUrl, address, ...options });
const screen = (visit) => visit.text('.console .screen');

async function answer({ page }, line) {
  await page.locator('.console .waits').waitFor();
  await page.locator('.console input').fill(line);
  await page.keyboard.press('Enter');
}

async function run(visit, code) {
  await write(visit.page, code);
  await visit.tap(visit.button('Run'));
}

const ended = (visit) => visit.page.locator('.console input:disabled').waitFor();

suiteInBothBrowsers('the console', (test) => {
  test('plays a program with the same dice from answer to answer', at('#lab/penalties'), async (visit) => {
    await run(
      visit,
      `import random
secret = random.randint(1, 10 ** 6)
print("<b>", secret)
while True:
    print(secret + int(input("Add: ")))
`,
    );
    await answer(visit, '1');
    await answer(visit, '20');
    await answer(visit, 'ñ');
    await ended(visit);
    const secret = Number(/\d+/.exec(await screen(visit))[0]);
    assert.equal(await screen(visit), `<b> ${secret} Add: 1 ${secret + 1} Add: 20 ${secret + 20} Add: ñ`);
    await visit.sees('.console .problem', /line 5.*no whole number.*ValueError.*'ñ'/);
    await visit.audit('lab-console');
    await visit.tap(visit.page.locator('.console .to-line'));
    assert.match(await visit.text('.cm-activeLine'), /Add:/);
  });
});

const figures = `function juego(N)
for k = 1:N
  figure(1); imagesc([k 0; 53 100]); title(sprintf('Turno %d', k));
  pause;
end
figure(2); bar([10 20], [7 8]); xlabel('Pasos');
pause(0.01);
menu('Cerrar', 'ya');
close(1);
end
`;

suite('the console', (test) => {
  test("draws MATLAB's figures in place, and waits at a pause", at('#lab/cops', phone), async (visit) => {
    const { page } = visit;
    const shown = page.locator('.console .picture');
    await run(visit, figures);
    await answer(visit, 'two');
    await answer(visit, '2');
    await visit.sees('.console .picture', 'Turno 1');
    const before = await page.locator('.console input').boundingBox();
    await answer(visit, '');
    await visit.sees('.console .picture', /Turno 2.*53.*100/s);
    assert.equal(await shown.count(), 1);
    await answer(visit, '');
    await visit.sees('.console .screen', 'Cerrar');
    assert.equal(await shown.count(), 2);
    assert.match(await shown.last().getAttribute('aria-label'), /10\D+7.*20\D+8/);
    assert.deepEqual(await page.locator('.console input').boundingBox(), before);
    await visit.hasInView('.console .figures', '.console form');
    await visit.audit('lab-figures');
    await answer(visit, '7');
    await answer(visit, '1');
    await ended(visit);
    assert.match(await shown.textContent(), /Pasos/);
    assert.equal(await screen(visit), 'N = two N = 2 Cerrar 1. ya 7 Cerrar 1. ya 1');
  });

  test(
    'has new dice each time, unless the seed is fixed, and stops',
    at('#lab/snakes', { beforePage: withoutWatchdog }),
    async (visit) => {
      const code = (seed) => `import random, time\n${seed}\nprint(random.random(), "end")\n`;
      const twice = async (seed) => {
        const seen = new Set();
        for (const time of [1e12, 2e12]) {
          await visit.page.evaluate((now) => (Date.now = () => now), time);
          await run(visit, code(seed));
          await ended(visit);
          seen.add(await screen(visit));
        }
        return seen.size;
      };
      assert.deepEqual(
        [await twice(''), await twice('random.seed(int(time.time()))'), await twice('random.seed(1)')],
        [2, 2, 1],
      );

      await run(visit, 'import random\nfor n in range(2500):\n    random.random()\nprint("done")\n');
      await visit.sees('.console .state', /after 2000 random numbers.*line 3/s);
      await answer(visit, '');
      await visit.sees('.console .screen', 'done');

      await run(visit, 'print(max(range(10 ** 15)))\n');
      await visit.sees('.console .state', 'Running');
      await visit.tap(visit.button('Stop'));
      await visit.sees('.console .state', 'You stopped the program');
    },
  );
});

suite('a beginner', (test) => {
  test(
    'starts from nothing on a phone, in Spanish',
    at('#lab/escaleras', { ...phone, locale: 'es' }),
    async (visit) => {
      const { page } = visit;
      assert.match(await visit.text('.to-build'), /1 dado .* 2 moneda .* 3 turnos .* 4 final /);
      await visit.audit('lab-to-build');
      for (const language of ['MATLAB', 'Python']) {
        await write(page, ' ');
        await page.getByLabel('Lenguaje').selectOption({ label: language });
        await page.locator('.cm-content').fill('');
        await visit.tap(visit.button('Usar un archivo inicial'));
        await visit.tap(visit.button('Ejecutar'));
        await ended(visit);
        assert.equal(await screen(visit), 'Hola');
      }
      assert.match(
        await check(page),
        /^Por ahora: 0 sobre 10 .* Lo siguiente: dado (?!.*(docente|a mano|--))/,
      );

      await write(page, 'import random\nif True');
      await visit.tap(visit.button(':'));
      await page.keyboard.press('Enter');
      await visit.tap(visit.button('Quitar sangría'));
      await visit.tap(visit.button('Añadir sangría'));
      await page.keyboard.type('print(random.randint(1, 6)');
      await visit.tap(visit.button(')'));
      assert.match(
        await check(page),
        /Por ahora: 1.2 sobre 10 Ya funciona: dado\. Lo siguiente: moneda .* sortea quién empieza/,
      );
    },
  );

  test('shows the way through a menu, which is kept and does no harm', at('#lab/snakes'), async (visit) => {
    const { page } = visit;
    await write(page, `while input("Word: ") != "sesame":\n    pass\n${snakes}input("Bye")\n`);
    assert.doesNotMatch(await check(page), /--|Full marks/);
    await visit.tap(visit.button('Show the way'));
    await answer(visit, 'sesame');
    await answer(visit, 'not, this');
    await visit.tap(visit.button('Check with these answers'));
    await visit.sees('.results', /Full marks.*your answers: sesame\./s);
    await visit.reload();
    assert.match(await check(page), /Full marks/);
    await write(page, `int(input("How many players? "))\n${snakes}`);
    assert.match(await check(page), /Full marks(?!.*sesame)/);
  });

  test('finds the code, the settings and the way in their first stored form', at('#lab'), async (visit) => {
    const { page } = visit;
    const stored = JSON.parse(readFileSync(new URL('../fixtures/lab-1.json', import.meta.url)));
    await page.evaluate((all) => void Object.assign(localStorage, all), stored);
    await visit.reload();
    await visit.leaving(() => visit.tap(page.locator('[data-game=snakes] .primary')));
    assert.match(await check(page), /Full marks: 20 out of 20.*sesame.*juego.py/);
  });

  test('is told of C, and of a helper that is missing', at('#lab/snakes'), async (visit) => {
    const { page } = visit;
    await write(page, '#include <iostream>\nint main() {\n}\n');
    await visit.sees('.workspace .callout:visible', 'cannot run C or C++');
    assert.match(await check(page), /^The lab cannot run C/);
    await write(page, snakesInMatlab.replace('3 - turno', 'otro(turno)'));
    assert.match(await check(page), /"otro".*"Add files"/);
    assert.equal(await page.locator('.workspace .callout').isVisible(), false);
    await choose(page, 'Open files', { 'otro.m': 'function t = otro(t)\nt = 3 - t;\nend' });
    await visit.sees('.workspace .tabs', 'otro.m');
    assert.match(await check(page), /Full marks/);
    await choose(page, 'Open files', { 'nuevo.py': snakes });
    await visit.sees('.replaced', 'That replaced');
  });

  test(
    'comes back to the exercise that was in force',
    at('#lab/snakes?squares=50&prizes=5,17'),
    async (visit) => {
      const { page } = visit;
      const goBack = async (link) => {
        await visit.leaving(() => visit.tap(page.getByRole('link', { name: 'Lab', exact: true })));
        await visit.reload();
        await visit.leaving(() =>
          visit.tap(page.locator('[data-game=snakes]').getByRole('link', { name: link })),
        );
        return visit.text('.in-force');
      };
      assert.match(await goBack('For teachers'), /Squares: 50.*5,17/);
      await page.getByLabel('Highest mark').fill('20');
      await visit.sees('.in-force', 'Highest mark: 20');
      assert.match(await goBack('My program'), /Squares: 50.*5,17.*Highest mark: 20/);
      assert.match(await goBack('Use the usual ones'), /usual settings/);
      assert.match(await goBack('My program'), /usual settings/);
    },
  );
});

suite('a teacher with large text on a phone', (test) => {
  test(
    'runs a case, and tells no mark from a mark',
    at('#lab/escaleras/docente', { ...phone, locale: 'es' }),
    async (visit) => {
      const { page } = visit;
      const programs = [snakes.replace('[4, 9,', '[4,'), 'print(1'];
      await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
      await choose(page, 'Abrir un zip', {
        'c.zip': await classOf(programs.map((code) => ({ files: { 'a.py': code } }))),
      });
      await classChecked(page);
      await visit.audit('lab-large-text');
      const colour = () => page.locator('.review .verdict').evaluate((one) => getComputedStyle(one).color);
      await visit.tap(page.locator('.class-list li', { hasText: 'Student 2' }).getByRole('button').first());
      await visit.sees('.review .verdict', 'Sin nota');
      const unmarked = await colour();
      await page.keyboard.press('n');
      await visit.sees('.review .verdict', 'Nota: 9');
      assert.notEqual(await colour(), unmarked);
      await visit.tap(visit.button('Ejecutar este caso'));
      await visit.tap(visit.button('Ir al fallo'));
      await visit.sees('.case-step', 'debería valer 12');
      await visit.audit('lab-large-case');
      assert.ok(await page.locator('.review-bar').evaluate((bar) => bar.scrollWidth <= bar.clientWidth));
    },
  );
});
