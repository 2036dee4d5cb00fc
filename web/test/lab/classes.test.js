// The classes that the browser keeps, and the work that joins them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { suite, suiteInBothBrowsers } from '../harness.js';
import { choose, labUrl, moodle, pointsIn, zipOf } from './lab.js';

const address = '#lab/snakes/teacher';
const at = (options) => ({ url: labUrl, address, ...options });
const fixture = JSON.parse(readFileSync(new URL('../fixtures/classes-1.json', import.meta.url)));

/** Java needs no run. Each student is a name, an ID and perhaps a change in the program. */
const classOf = (...students) =>
  zipOf(
    Object.fromEntries(
      students.map(([name, id, change = '']) => [
        `${moodle(name, id)}/Juego.java`,
        `class J${id}${change} {}`,
      ]),
    ),
  );

async function begin(visit) {
  await choose(visit.page, 'Open a zip', {
    'monday.zip': await classOf(['Ana', 1], ['Eva', 2]),
    'photo.jpg': 'JFIF',
  });
  await visit.sees('.class-list', 'Eva');
}

async function decide(visit, name, field, text) {
  await visit.tap(visit.button(name));
  await visit.page.locator(`[name=${field}]`).fill(text);
  await visit.page.keyboard.press('Escape');
  await visit.page.locator('.review').waitFor({ state: 'detached' });
}

const hasPoints = (visit, name, points) =>
  visit.sees(`.class-list li:has-text("${name}") .points`, new RegExp(`^${points}$`));

/** Puts `added` in the browser's database, and gives all that it then holds. */
function stored(page, added = {}) {
  return page.evaluate(async (added) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('recreo-classes'));
    const all = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name, 'readwrite').objectStore(name);
      for (const value of added[name] ?? []) store.put(value);
      all[name] = await done(store.getAll());
    }
    return all;
  }, added);
}

suiteInBothBrowsers('a kept class', (test) => {
  test('is shared by two tabs, and stays deleted', at(), async (visit) => {
    await begin(visit);
    await visit.sees('.kept-classes li', 'monday');
    const other = await visit.anotherTab(address);
    await decide(other, 'Ana', 'mark', '8');
    await visit.page.bringToFront();
    await decide(visit, 'Ana', 'comment', 'Well done');
    await decide(visit, 'Eva', 'mark', '6');
    await other.page.bringToFront();
    await other.page.evaluate(() => dispatchEvent(new Event('focus')));
    await hasPoints(other, 'Eva', 6);
    await other.sees('.class-list', 'Well done');
    assert.deepEqual(await pointsIn(other.page), { Ana: '8', Eva: '6' });

    await other.tap(other.button('Delete'));
    await other.tap(other.page.locator('.question .primary'));
    await other.sees('.kept-classes', 'No class of this exercise');
    await visit.page.bringToFront();
    await decide(visit, 'Eva', 'mark', '7');
    await visit.sees('.trouble', 'deleted in another tab');
    assert.deepEqual(await stored(visit.page), { classes: [], parts: [] });
  });

  test('opens in the first format, and is left alone if damaged', at(), async (visit) => {
    const { page } = visit;
    await visit.sees('.kept-classes', 'No class of this exercise');
    const damaged = {
      classes: fixture.classes.map((one) => ({ ...one, id: 'cut', name: 'cut short' })),
      parts: fixture.parts.map((part) => ({ ...part, id: 'cut', text: part.text.slice(0, -2) })),
    };
    await stored(page, fixture);
    const before = await stored(page, damaged);
    await visit.reload();
    const open = (name) => visit.tap(page.locator('.kept li', { hasText: name }).getByText('Open'));
    await open('cut short');
    await visit.sees('.class .problem', 'damaged');
    assert.deepEqual(await stored(page), before);

    await open('monday');
    await page.waitForURL(/out-of=20$/);
    await visit.sees('.finishing', '1 mark that is already in the worksheet is kept');
    assert.deepEqual(await pointsIn(page), { Ana: '12', Eva: '15', Leo: '0 to 20' });
    const sheet = async () => (await visit.download(visit.button('Download the worksheet'))).bytes.toString();
    assert.match(await sheet(), /Ana,12.*Eva,15/s);
    await visit.tap(page.getByLabel('Replace the worksheet’s marks'));
    assert.match(await sheet(), /Ana,20.*Eva,15/s);
  });
});

// While `isFull`, every write is undone, as a browser does when it has no room.
const withFullStorage = `{
  window.isFull = true;
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value) {
    const request = put.call(this, value);
    if (isFull && this.name === 'classes') this.transaction.abort();
    return request;
  };
}`;

suite('a kept class', (test) => {
  test('is saved whole once the storage has room', at({ beforePage: withFullStorage }), async (visit) => {
    const { page } = visit;
    const warnsOnLeaving = () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await begin(visit);
    await decide(visit, 'Ana', 'mark', '8');
    await visit.sees('.trouble', 'not being saved');
    await visit.tap(visit.button('Eva'));
    await visit.sees('.review .trouble', 'not being saved');
    await visit.tap(visit.button('Close'));
    await page.locator('.review').waitFor({ state: 'detached' });
    assert.ok(await warnsOnLeaving());
    const { path } = await visit.download(page.locator('.trouble button'));
    assert.equal(visit.native(['grade', 'snakes', '--record', path]).results[0].mark, 8);

    await page.evaluate(() => (window.isFull = false));
    await decide(visit, 'Eva', 'mark', '6');
    assert.ok(!(await warnsOnLeaving()));
    await visit.reload();
    await hasPoints(visit, 'Eva', 6);
    await hasPoints(visit, 'Ana', 8);
  });

  test('does not run again by itself what was running when the tab crashed', at(), async (visit) => {
    const other = await visit.anotherTab(address);
    await choose(other.page, 'Open a zip', { 'eva.py': 'max(range(10 ** 15))' });
    await other.sees('.kept-classes li', 'eva');
    await other.sees('.class-list', 'Checking');
    const session = await other.page.context().newCDPSession(other.page);
    session.send('Page.crash').catch(() => undefined);
    await other.page.waitForEvent('crash');
    const next = await visit.anotherTab(address);
    await next.tap(next.button('Check the rest'));
    await next.sees('.class-list', 'Checking');
  });

  test('takes late work, and asks when it may be another’s', at(), async (visit) => {
    const { page } = visit;
    await begin(visit);
    await decide(visit, 'Ana', 'mark', '8');
    await choose(page, 'Open a zip', { 'late.zip': await classOf(['Ana', 1, 'b'], ['Eva', 2], ['Leo', 3]) });
    await visit.sees('.news', /New in the class: Leo.*Work replaced for: Ana/);
    await visit.sees('.finishing', '1 mark needs another look');
    await visit.tap(visit.button('Ana'));
    await visit.tap(visit.button('Keep the decision'));
    await visit.sees('.review-top', '2 waiting for you');
    await visit.tap(visit.button('Close'));

    await choose(page, 'Open a zip', { 'Juego.java': 'class Mailed {}' });
    await page.getByLabel('Student for').fill('eva');
    await visit.sees('.question', 'Replaces the work of Eva');
    await visit.audit('lab-whose');
    await page.keyboard.press('Enter');
    await visit.sees('.news', /^Work replaced for: Eva/);
    await visit.tap(visit.button('Leo'));
    await visit.tap(visit.button('Remove from the class'));
    await visit.tap(page.locator('.question .primary'));
    await visit.sees('.review-top', 'of 2');

    await choose(page, 'Open a zip', { 'friday.zip': await classOf(['Mar', 8], ['Sol', 9]) });
    await visit.tap(visit.button('Start a new class with these'));
    await visit.sees('.class-name', 'friday');
    await visit.tap(visit.button('Open'));
    await visit.sees('.class-name', 'monday');
    assert.deepEqual(await pointsIn(page), { Ana: '8', Eva: '0 to 10' });
  });
});
