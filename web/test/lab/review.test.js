import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { phone } from '../browser.js';
import { suite } from '../harness.js';
import { choose, classChecked, labUrl, moodle, pointsIn, textsIn, write, zipOf } from './lab.js';
import { snakesInMatlab } from './programs.js';

const at = (options) => ({ url: labUrl, address: '#lab/snakes/teacher', ...options });
const java = (name, id) => ({ [`${moodle(name, id)}/Juego.java`]: `class Juego { int n = ${id}; }` });
const shows = (visit, name) => visit.sees('.review-top h2', name);

suite('the review', (test) => {
  test('takes a class by keyboard, with like work together', at(), async (visit) => {
    const { page } = visit;
    const zip = await zipOf({
      ...java('Ana', 1),
      [`${moodle('Bea', 2)}/informe.pdf`]: '%PDF',
      ...java('Eva', 3),
      ...java('Leo', 4),
    });
    await choose(page, 'Open a zip', { 'class.zip': zip });
    await visit.sees('.finishing', '4 students still have no mark');
    await visit.button('Review what waits (4)').press('Enter');
    await shows(visit, 'Ana');
    await visit.sees('.review .cm-content', 'int n = 1');

    await page.keyboard.type('m11');
    await page.keyboard.press('Control+Enter');
    await page.locator('[name=mark][aria-invalid]:focus:not([readonly])').waitFor();
    await visit.audit('lab-review');
    await page.getByLabel('Mark out of 10').fill('7,5');
    await page.keyboard.type('c<b>no pen</b>');
    await page.getByText('Settle together: 2 more').press('Enter');
    await page.getByRole('checkbox', { name: 'Leo' }).press('Space');
    await visit.button('Give them this decision').press('Enter');
    await visit.sees('.together', 'Given to 1 more');

    await page.keyboard.press('n');
    await shows(visit, 'Leo');
    await visit.button('Pass the unknown').press('Enter');
    await visit.sees('.review-top .points', /^10$/);
    await page.getByRole('radio', { name: 'Fail' }).first().press('Space');
    await visit.sees('.checks li', 'the checker said: unknown');
    await page.keyboard.press('p');
    await shows(visit, 'Ana');
    assert.equal(await page.getByLabel('Comment for the student').inputValue(), '<b>no pen</b>');
    await visit.button('Take the decision back').press('Enter');
    await page.locator('.question .primary').press('Enter');
    await visit.sees('.review-top .points', '0 to 10');

    // The tab closes in the middle of a mark.
    await page.keyboard.type('m4');
    await visit.reload();
    await visit.sees('.finishing', '1 student still has no mark');
    const { Leo, ...others } = await pointsIn(page);
    assert.deepEqual(others, { Ana: '4', Bea: '0 to 10', Eva: '7.5' });
    assert.ok(Number(Leo) < 10);
    const reports = await textsIn((await visit.download(visit.button('Download the feedback'))).bytes);
    const commented = Object.keys(reports).filter((path) => reports[path].includes('&lt;b&gt;no pen'));
    assert.match(commented.join('|'), /^Eva[^|]*$/);
  });

  test(
    'passes the unknown as the command line does, without the optional checks',
    at({ address: '#lab/cops/teacher' }),
    async (visit) => {
      const { page, folder } = visit;
      const [zip, record] = ['class.zip', 'class.json'].map((name) => join(folder, name));
      writeFileSync(zip, await zipOf({ ...java('Ana', 1), ...java('Eva', 2) }));
      visit.native(['grade', 'cops', zip, '--record', record]);
      visit.run(['mark', record, 'Eva', '--set', 'unknown=pass']);
      await choose(page, 'Open a record', { 'class.json': readFileSync(record) });
      await visit.tap(visit.button('Review what waits (1)'));
      await visit.tap(visit.button('Pass the unknown'));
      await visit.button('Take the decision back').waitFor();
      assert.ok((await page.locator('.checks [data-outcome=unknown]').count()) > 0);
      await visit.tap(visit.button('Close'));
      await visit.sees('.finishing', 'Every student has a mark');
      const { Ana, Eva } = await pointsIn(page);
      assert.equal(Ana, Eva);
    },
  );

  test(
    "mends a slip in the command line's record, on a phone and in Spanish",
    at({ ...phone, locale: 'es', colorScheme: 'dark' }),
    async (visit) => {
      const { page, folder } = visit;
      const [zip, record] = ['class.zip', 'class.json'].map((name) => join(folder, name));
      const slip = snakesInMatlab.replace('turno = 3 - turno;', 'turno = (3 - turno;');
      writeFileSync(zip, await zipOf({ [`${moodle('Ana', 1)}/juego.m`]: slip, ...java('Eva', 2) }));
      visit.native(['grade', 'snakes', zip, '--out-of', '20', '--record', record]);
      await choose(page, 'Abrir un registro', { 'class.json': readFileSync(record) });
      await page.waitForURL(/out-of=20/);
      await classChecked(page);
      await visit.audit('lab-record');

      await visit.tap(visit.button('Ana'));
      await visit.sees('.cm-line.blamed', 'turno');
      await visit.hasInView('.cm-line.blamed', '[name=mark]', '.moves .primary');
      const goTo = (name, place) => async () => {
        await visit.touchInPlace(page.locator('.moves button').nth(place));
        await visit.sees('.review-top', name);
      };
      await visit.holdsStill('.moves .primary', goTo('Eva', -1), goTo('Ana', 0));
      await visit.tap(visit.button('Corregir una copia'));
      await write(page, snakesInMatlab);
      await visit.tap(visit.button('Comprobar la copia'));
      await page.getByLabel('Puntos de descuento').fill('3');
      await visit.tap(visit.button('Usar este resultado'));
      await visit.sees('.review-top .points', /^17$/);
      await visit.sees('.listing [data-style=added]', 'turno = 3 - turno;');
      await visit.sees('.evidence .listing', 'Ganó el jugador');
      await visit.audit('lab-mend');
      await visit.tap(visit.button('Cerrar'));

      const { path } = await visit.download(visit.button('Descargar el registro'));
      const [ana] = visit.native(['grade', 'snakes', '--record', path]).results;
      assert.deepEqual([ana.mark, ana.decided], [17, true]);
    },
  );
});
