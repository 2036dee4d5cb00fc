import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { phone } from '../browser.js';
import { suite, suiteInBothBrowsers } from '../harness.js';
import { choose, classChecked, labUrl, moodle, textsIn, withoutWatchdog, zipOf } from './lab.js';
import { liveScriptOf, notebookOf, snakes, snakesInMatlab } from './programs.js';

const at = (address, options) => ({ url: labUrl, address, ...options });

const worksheet = `\ufeffIdentificador,"Nombre completo",Calificación,"Calificación máxima","Comentarios de retroalimentación"
Participante11,"Ana Pérez",,"20,00",
Participante12,"=Luis <b>",,"20,00",
Participante13,"Eva Ruiz",,"20,00",
`;

const theClass = async () =>
  zipOf({
    [`${moodle('Ana Pérez', 11)}/tarea.zip`]: await zipOf({
      'juego.m': Buffer.from(snakesInMatlab, 'latin1'),
      '__MACOSX/._juego.m': '',
    }),
    [`${moodle('=Luis <b>', 12)}/juego.m`]: snakesInMatlab.replace('[4 9', '[4'),
    [`${moodle('Eva Ruiz', 13)}/informe.pdf`]: '%PDF',
  });

/** Runs in the page. `window.storedWhenShown` has the settings that were stored when the list first showed that mark. */
async function watchStoredSettings(mark) {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('recreo-classes'));
  const list = document.querySelector('.class-list');
  window.storedWhenShown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (list.querySelector('.points').textContent !== mark) return;
      observer.disconnect();
      resolve(resultOf(database.transaction('parts').objectStore('parts').getAll()));
    });
    observer.observe(list, { childList: true, characterData: true, subtree: true });
  }).then((parts) => JSON.parse(parts.find(({ key }) => key === 'class').text).settings ?? {});
}

suiteInBothBrowsers('a teacher', (test) => {
  test(
    "gets the command line's worksheet and feedback from a class's zip",
    at('#lab/snakes/teacher'),
    async (visit) => {
      const { page, folder } = visit;
      const files = { 'class.zip': await theClass(), 'sheet.csv': worksheet };
      await choose(page, 'Open a zip', files);
      await classChecked(page);
      await visit.sees('.class-list li:has-text("Ana Pérez") .points', '20');
      await visit.sees('.class-list li:has-text("Eva Ruiz") .points', '0 to 20');
      await visit.audit('lab-class');
      const marks = await visit.download(visit.button('Download the worksheet'));
      const feedback = await visit.download(visit.button('Download the feedback'));

      for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
      const [zip, sheet, csv, reports] = ['class.zip', 'sheet.csv', 'own.csv', 'own.zip'].map((name) =>
        join(folder, name),
      );
      visit.native([
        'grade',
        'snakes',
        zip,
        '--seed',
        '1',
        '--worksheet',
        sheet,
        '--csv',
        csv,
        '--feedback',
        reports,
      ]);
      assert.equal(marks.bytes.toString(), readFileSync(csv, 'utf8'));
      assert.deepEqual(await textsIn(feedback.bytes), await textsIn(readFileSync(reports)));

      await visit.tap(visit.button('=Luis <b>'));
      await visit.sees('dialog', 'Square 9 is a prize');
      await visit.sees('dialog .cm-content', 'randi(6)');
      await visit.audit('lab-report');

      // A student may read the feedback on a phone.
      const reader = await page.context().newPage();
      await reader.setViewportSize(phone.viewport);
      await reader.setContent(Object.values(await textsIn(feedback.bytes))[0]);
      assert.ok(await reader.locator('.checks').evaluate((table) => table.scrollWidth <= table.clientWidth));
    },
  );
});

suite('a teacher', (test) => {
  test(
    'sets the exercise up, and gets its link, handout and key',
    at('#lab/penalties/teacher', phone),
    async (visit) => {
      const { page, folder } = visit;
      await page.locator('[name=kicks]').fill('0');
      await visit.sees('.set-up .problem', '0');
      await page.locator('[name=kicks]').fill('7');
      await visit.tap(page.getByText('The weight of each check'));
      await page.getByLabel('Weight of none').fill('0,5');
      await page.waitForURL(/kicks=7&weights=none%3D0.5$/);
      await visit.audit('lab-set-up');

      const handout = await visit.download(visit.button('Handout'));
      const key = await visit.download(visit.button('Answer key'));
      visit.run([
        'handout',
        'penalties',
        '--kicks',
        '7',
        '--weights',
        'none=0.5',
        '--out',
        join(folder, 'own.html'),
      ]);
      assert.equal(handout.bytes.toString(), readFileSync(join(folder, 'own.html'), 'utf8'));
      assert.ok(key.bytes.includes('<svg') && key.bytes.length > handout.bytes.length);

      await visit.tap(visit.button('Copy link'));
      await visit.follow(new URL(await page.getByLabel('Link', { exact: true }).inputValue()).hash);
      assert.match(await page.locator('.statement').textContent(), /7 kicks/);
    },
  );

  test(
    "counts the best of a team's programs, for each of its members",
    at('#lab/snakes/teacher'),
    async (visit) => {
      const [first, second, third] = [1, 2, 3].map((team) => moodle(`Equipo ${team}`, 40 + team));
      const weak = snakesInMatlab.replace('[4 9', '[4');
      const zip = await zipOf({
        [`${first}/a.m`]: weak,
        [`${first}/b.m`]: snakesInMatlab,
        [`${first}/c.cpp`]: 'int main() { return rand(); }',
        [`${second}/a.m`]: weak,
        [`${third}/a.m`]: weak,
        [`${third}/b.m`]: `t = table(1);\n${snakesInMatlab}`,
      });
      const sheet =
        'Identifier,Full name,Group,Grade\n41,Ana,Equipo 2,\n42,Eva,Equipo 1,\n43,Leo,Equipo 1,\n44,Sol,Equipo 3,\n';
      await choose(visit.page, 'Open a zip', { 'class.zip': zip, 'sheet.csv': sheet });
      await classChecked(visit.page);
      const marks = await visit.download(visit.button('Download the worksheet'));
      assert.match(
        marks.bytes.toString(),
        /Ana,Equipo 2,9\.00\s+42,Eva,Equipo 1,10\.00\s+43,Leo,Equipo 1,10\.00\s+44,Sol,Equipo 3,\s*$/,
      );
      await visit.sees('.class-list li:has-text("Equipo 3") .points', '9 to 10');
      await visit.tap(visit.button('Equipo 1'));
      await visit.sees('dialog', 'the best counts: "b.m"');
    },
  );

  test(
    'marks notebooks, Live Scripts and typed code, and names the file',
    at('#lab/snakes/teacher'),
    async (visit) => {
      const { page } = visit;
      const weak = snakesInMatlab.replace('[4 9', '[4');
      const typed = snakesInMatlab.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');
      const zip = await zipOf({
        [`${moodle('Ana', 1)}/juego.ipynb`]: notebookOf('x = 1', snakes),
        [`${moodle('Eva', 2)}/Juego (1).mlx`]: await zipOf(liveScriptOf(weak)),
        [`${moodle('Eva', 2)}/otro.m`]: snakesInMatlab,
        'Leo_3_assignsubmission_onlinetext/onlinetext.html': typed,
        [`${moodle('Mar', 4)}/tarea.rar`]: 'Rar!',
        [`${moodle('Pia', 5)}/Juego.java`]: 'class Juego {}',
        [`${moodle('Sol', 6)}/juego.ipynb`]: '['.repeat(1e6),
      });
      await visit.tap(page.getByText('More settings'));
      await page.getByLabel('File to grade').fill('juego');
      await page.waitForURL(/main=juego$/);
      await choose(page, 'Open a zip', { 'class.zip': zip });
      await classChecked(page);
      const points = await page.locator('.class-list .points').allInnerTexts();
      assert.deepEqual(points, ['10', '9', '10', '0 to 10', '0 to 10', '0 to 10']);
      for (const words of ['The lab cannot open "tarea.rar"', 'is a Java program', 'levels of nesting'])
        await visit.sees('.class-list', words);
      await visit.audit('lab-hand-ins');
    },
  );

  test(
    'keeps the class through files that are refused, a stop and a reload',
    at('#lab/snakes/teacher', { beforePage: withoutWatchdog }),
    async (visit) => {
      const { page } = visit;
      const good = await zipOf({ 'ana/a.m': snakesInMatlab, 'eva/a.py': `max(range(10 ** 15))\n${snakes}` });
      await choose(page, 'Open a zip', { 'class.zip': good });
      await visit.sees('.class-list li:has-text("ana") .points', '10');
      await visit.tap(visit.button('Stop'));
      await visit.sees('.standing', 'not checked yet: 1');

      const outside = (await zipOf({ 'xx/a.py': snakes })).toString('latin1').replaceAll('xx/', '../');
      const refused = [
        [{ 'cut.zip': good.subarray(0, good.length - 30) }, '"cut.zip" is damaged'],
        [{ 'out.zip': Buffer.from(outside, 'latin1') }, 'a path that leads out'],
        [{ 'locked.zip': await zipOf({ 'a.py': snakes }, { password: 'a' }) }, 'locked with a password'],
        [{ 'sheet.csv': 'a,b\n1,2\n' }, '“sheet.csv” is not used'],
        [{ 'photo.jpg': 'JFIF' }, 'photo.jpg'],
        [{ 'notes.pdf': '%PDF' }, 'notes.pdf'],
        [{ 'other.json': '{}' }, '“other.json” is not used'],
      ];
      for (const [files, reason] of refused) {
        await choose(page, 'Open a zip', files);
        await visit.sees('.class .problem', reason);
      }
      await visit.follow('#lab');
      await visit.follow('#lab/snakes/teacher?out-of=5');
      await visit.sees('.class-list li:has-text("ana") .points', '10');
      await visit.sees('.class .callout:visible', 'for the earlier settings');
      await page.evaluate(watchStoredSettings, '5');
      await visit.tap(visit.button('Apply to the class'));
      await visit.sees('.class-list li:has-text("ana") .points', /^5$/);
      assert.equal((await page.evaluate(() => window.storedWhenShown))['out-of'], '5');

      await visit.reload();
      await visit.sees('.class .lab-meter', 'Checked 1 of 2');
      await visit.sees('.class-list li:has-text("ana") .points', /^5$/);
    },
  );
});
