// A teacher's own exercise. The first test makes the files that the others open, each in a browser that has no other.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { phone } from '../browser.js';
import { suite } from '../harness.js';
import { check, choose, classChecked, labUrl, moodle, pointsIn, textsIn, write, zipOf } from './lab.js';

const model = `import random
secret_count = int(input("How many dice? "))
faces = [random.randint(1, 6) for _ in range(secret_count)]
print("Total:", sum(faces))
print("Sixes:", faces.count(6))
`;
const correct = `from random import randrange
total = sixes = 0
for _ in range(int(input("Dice to throw: "))):
    face = randrange(6) + 1
    total += face
    sixes += face == 6
print(f"There were {sixes} sixes, and the total is {total}.")
`;
const faulty = correct.replace('face == 6', 'face >= 5');

const title = 'Dice </script><img src=x onerror=alert(1)>';
const statement = `${title}\n\nThrow some dice. <!-- <script>alert(2)</script> Print their total and the sixes.`;

const shelf = mkdtempSync(join(tmpdir(), 'recreo-own-'));
after(() => rmSync(shelf, { recursive: true }));
const copyPath = join(shelf, 'copy.html');
const made = {};

const at = (address, options) => ({ url: labUrl, address, ...options });
const toList = (visit) => visit.follow('#lab');
const open = (visit, words, files) => visit.leaving(() => choose(visit.page, words, files));
const partsOf = (html) =>
  Object.fromEntries(
    [...html.matchAll(/<script type="text\/plain" id="([\w-]+)"[^>]*>(.*?)<\/script>/gs)].map((one) =>
      one.slice(1),
    ),
  );

suite("a teacher's own exercise", (test) => {
  test('is made from a model, handed out, and used to mark a class', at('#lab/own'), async (visit) => {
    const { page, folder } = visit;
    const make = () => visit.tap(visit.button('Make the exercise'));
    await write(page, model);
    await page.getByRole('textbox', { name: 'Statement' }).fill(statement);
    await make();
    await page.getByLabel('How many dice?').fill('1..4');
    await visit.reload();
    await make();
    await visit.tap(visit.button('Stop'));
    await visit.sees('.making', 'It was stopped.');
    await make();
    await visit.sees('.made h2', `“${title}” is ready`);
    await visit.sees('.made .report', 'Sixes');
    await visit.audit('own-made');
    made.plain = (await visit.download(visit.button('Download the exercise'))).bytes;
    assert.doesNotMatch(made.plain.toString(), /secret_count/);

    await page.getByRole('textbox', { name: 'Statement' }).fill(statement.replace(title, 'Other dice'));
    await visit.sees('.made .stale', 'lacks your latest changes');
    made.other = JSON.stringify({ ...JSON.parse(made.plain), statement: 'Other dice\n\nThrow them.' });

    await toList(visit);
    await visit.leaving(() => page.locator('li', { hasText: title }).getByText('For teachers').click());
    await page.locator('[name=out-of]').fill('20');
    await page.waitForURL(/out-of=20$/);
    const zip = await zipOf({
      [`${moodle('Ana Pérez', 11)}/dados.py`]: correct,
      [`${moodle('Luis Soto', 12)}/dados.py`]: faulty,
    });
    await choose(page, 'Open a zip', { 'class.zip': zip });
    await classChecked(page);
    made.points = await pointsIn(page);
    assert.equal(made.points['Ana Pérez'], '20');
    assert.ok(Number(made.points['Luis Soto']) > 0 && Number(made.points['Luis Soto']) < 20);
    await visit.audit('own-class');
    made.record = (await visit.download(visit.button('Download the record'))).bytes;
    const exercise = await visit.download(visit.button('Download the exercise'));
    made.exercise = exercise.bytes;

    const handout = await visit.download(visit.button('Handout'));
    visit.run(['handout', exercise.path, '--out', join(folder, 'native.html')]);
    assert.equal(handout.bytes.toString(), readFileSync(join(folder, 'native.html'), 'utf8'));
    const feedback = await visit.download(visit.button('Download the feedback'));
    for (const text of Object.values(await textsIn(feedback.bytes)))
      assert.doesNotMatch(text, /<img|<script/);

    const copy = (await visit.download(visit.button('Download the lab with it'))).bytes.toString();
    writeFileSync(copyPath, copy);
    const { exercise: included, ...others } = partsOf(copy);
    assert.deepEqual(gunzipSync(Buffer.from(included, 'base64')), made.exercise);
    assert.ok(JSON.stringify(others) === JSON.stringify(partsOf(readFileSync(new URL(labUrl), 'utf8'))));
    for (const secret of ['secret_count', 'Pérez', 'onerror=alert'])
      assert.ok(!copy.includes(secret), secret);
  });

  test('is opened by a student, who keeps the code of each', at('#lab', phone), async (visit) => {
    const { page } = visit;
    const refuses = async (contents, why) => {
      await choose(page, 'Open an exercise', { 'bad.json': contents });
      await visit.sees('.notice', why);
    };
    await refuses(
      made.exercise.subarray(0, made.exercise.length >> 1),
      /bad.json.*(damaged|not an exercise)/,
    );
    await refuses(Buffer.alloc((5 << 20) + 1, ' '), 'at most 5 MiB');

    await open(visit, 'Open an exercise', { 'dice.json': made.exercise });
    assert.equal(await visit.text('h1'), title);
    await visit.tap(page.getByText('Read the statement'));
    await visit.sees('.statement', '<script>alert(2)</script>');
    await write(page, faulty);
    await visit.reload();
    assert.match(await check(page), new RegExp(`${made.points['Luis Soto']} (out )?of 20`));
    await visit.audit('own-student');

    await toList(visit);
    await open(visit, 'Open an exercise', { 'other.json': made.other });
    assert.equal(await visit.text('.cm-content'), '');
    await write(page, correct);
    await toList(visit);
    await visit.audit('own-list');
    // Weights and the highest mark do not make it another exercise.
    await open(visit, 'Open an exercise', { 'plain.json': made.plain });
    await visit.sees('.cm-content', 'face >= 5');
  });

  test(
    'comes inside a copy of the lab',
    { url: pathToFileURL(copyPath).href, locale: 'es' },
    async (visit) => {
      assert.equal(await visit.text('h1'), title);
      await write(visit.page, correct);
      assert.match(await check(visit.page), /20 (de|sobre) 20/);
      await toList(visit);
      await visit.sees('.own-exercises li', 'Viene con este laboratorio');
    },
  );

  test('comes inside its record, which no other exercise takes', at('#lab'), async (visit) => {
    const { page } = visit;
    await open(visit, 'Open an exercise', { 'other.json': made.other });
    await visit.leaving(() => page.getByText('For teachers').click());
    await choose(page, 'Open a record', { 'record.json': made.record });
    await visit.sees('.class .problem', 'another exercise');

    await toList(visit);
    await open(visit, 'Open a record', { 'record.json': made.record });
    await classChecked(page);
    await visit.reload();
    await classChecked(page);
    assert.equal(await visit.text('h1'), title);
    assert.deepEqual(await pointsIn(page), made.points);

    await toList(visit);
    await visit.tap(page.locator('li', { hasText: title }).getByText('Delete'));
    await visit.tap(page.locator('dialog .primary'));
    await page.locator('li', { hasText: title }).waitFor({ state: 'detached' });
    await open(visit, 'Open an exercise', { 'dice.json': made.exercise });
    await visit.leaving(() => page.getByText('For teachers').click());
    await visit.sees('.kept-classes', 'No class of this exercise is kept yet.');
  });

  test('opens from the first form of the browser storage', at('#lab'), async (visit) => {
    const textOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
    const kept = {
      ...JSON.parse(textOf('../fixtures/exercises-1.json')),
      definition: textOf('../../../tests/fixtures/exercises/1/frog.json').trim(),
    };
    await visit.page.evaluate(
      (exercise) =>
        new Promise((resolve) => {
          const opening = globalThis.indexedDB.open('recreo-exercises', 1);
          opening.onupgradeneeded = () => opening.result.createObjectStore('exercises', { keyPath: 'id' });
          opening.onsuccess = () => {
            const change = opening.result.transaction('exercises', 'readwrite');
            change.objectStore('exercises').put(exercise);
            change.oncomplete = () => resolve(opening.result.close());
          };
        }),
      kept,
    );
    await visit.reload();
    await visit.leaving(() => visit.page.locator('.own-exercises li a.primary').click());
    await visit.sees('h1', kept.title.en);
    await write(visit.page, textOf('../../../examples/rana.py'));
    assert.match(await check(visit.page), /20 out of 20/);
  });
});
