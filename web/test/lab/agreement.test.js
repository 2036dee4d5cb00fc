// The lab and the command line give the same verdicts. This takes a seeded sample of the checker's test set, and
// LAB_PROGRAMS=all takes all of it. Any other value is a pattern for the names of the cases to take.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from '../harness.js';
import { choose, classChecked, classOf, labUrl, testSet } from './lab.js';

// Programs on which one side may say `unknown`, each with the reason.
const excused = JSON.parse(readFileSync(new URL('excused.json', import.meta.url)));

const sampled = { snakes: 8, penalties: 8, cops: 3, robber: 4 };
const settings = { robber: { sample: '300' } };
const wanted = process.env.LAB_PROGRAMS;

function casesOf(exercise) {
  const all = testSet().filter((one) => one.exercise === exercise);
  if (wanted) return all.filter(({ name }) => wanted === 'all' || new RegExp(wanted).test(name));
  const rank = ({ name }) => createHash('sha256').update(name).digest('hex');
  return all.sort((a, b) => rank(a).localeCompare(rank(b))).slice(0, sampled[exercise]);
}

/** By ID, each student's cells by their headings. */
function rowsOf(csv) {
  const [headings, ...rows] = csv
    .toString()
    .slice(1)
    .trim()
    .split('\r\n')
    .map((line) => [...line.matchAll(/(?<=^|,)("(?:[^"]|"")*"|[^,]*)/g)].map(([cell]) => cell));
  const cellsOf = (row) => Object.fromEntries(headings.map((name, k) => [name, row[k]]));
  return new Map(rows.map(cellsOf).map((cells) => [Number(cells.id), cells]));
}

suite('the test set', (test) => {
  for (const exercise of Object.keys(sampled)) {
    const cases = casesOf(exercise);
    if (cases.length === 0) continue;
    const given = { seed: '1', ...settings[exercise] };
    const address = `#lab/${exercise}/teacher?${new URLSearchParams(given)}`;

    test(`gets the command line's verdicts in ${exercise}`, { url: labUrl, address }, async (visit) => {
      const zip = await classOf(cases);
      await choose(visit.page, 'Open a zip', { 'class.zip': zip });
      await classChecked(visit.page, 120_000 * cases.length);
      const rows = rowsOf((await visit.download(visit.button('Download the marks'))).bytes);

      const path = join(visit.folder, 'class.zip');
      writeFileSync(path, zip);
      const flags = Object.entries(given).flatMap(([key, value]) => [`--${key}`, value]);
      const { results } = visit.native(['grade', exercise, path, ...flags]);

      assert.equal(results.length, cases.length);
      const differences = [];
      let same = 0;
      for (const { name: student, checks, mark } of results) {
        const id = Number(student.split(' ')[1]);
        const [row, { name, program }] = [rows.get(id), cases[id - 1]];
        const other = checks.filter((check) => check.verdict !== row[check.name]);
        const isExcused = (check) =>
          program in excused && [check.verdict, row[check.name]].includes('unknown');
        same += other.length === 0 ? 1 : 0;
        const pairs = other.map((check) => `${check.name} ${check.verdict}/${row[check.name]}`);
        if (!other.every(isExcused))
          differences.push(
            `${name}: ${pairs.join(', ')}. Command line: ${other[0].message} Lab: ${row.comment}`,
          );
        // A robber's skill depends on its own draws, and each interpreter has another generator.
        else if (
          other.length === 0 &&
          exercise !== 'robber' &&
          (mark ?? '') !== (row.mark && Number(row.mark))
        )
          differences.push(`${name}: the mark is ${mark} on the command line, and ${row.mark} in the lab`);
      }
      console.log(`${exercise}: ${same} of ${cases.length} get the same verdict in every check`);
      assert.deepEqual(differences, []);
    });
  }
});
