// What our stand-ins for MATLAB's functions do in numbl. tests/unit/grade/octave_stand_ins_test.cpp has the same cases.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Execution, standIns } from './numbl.js';

const cases = readFileSync(new URL('../../../tests/fixtures/matlab_stand_ins.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line.includes(' ⇒ '))
  .map((line) => line.split(' ⇒ '));

/** In the notation that the file of cases describes. */
function doneBy(source) {
  const answers = source.split('% ')[1]?.split('|') ?? [];
  const [done, canvases] = [[], []];
  let [reply, picture] = ['', {}];
  const letterOf = (canvas) => {
    if (!canvases.includes(canvas)) canvases.push(canvas);
    return 'ABCDEF'[canvases.indexOf(canvas)];
  };
  const write = (text) => {
    if (!text.startsWith('\x1e')) return done.push(text);
    const [kind, , , , ...fields] = text.slice(1, -1).split('\t');
    const [canvas, open] = fields;
    reply = kind === 'ask' ? `=${answers.shift() ?? ''}` : '0.5';
    if (kind === 'pause') done.push(' <pause> ');
    if (kind === 'bars') done.push(` <bars ${letterOf(canvas)}${open} ${fields[2]}> `);
    if (['draw', 'shuffle'].includes(kind) && fields[2]) done.push(` <${fields[2]}:${fields[3]}> `);
    if (kind === 'upright') picture.rows.reverse();
    if (kind === 'unsupported' || kind === 'crashed') done.push(` <${kind}>`);
    if (kind !== 'matrix') return;
    const [name, rows] = [
      letterOf(canvas) + open,
      fields[4].match(new RegExp(`\\S+( \\S+){${fields[3] - 1}}`, 'g')),
    ];
    done.push((picture = { rows, toString: () => ` <matrix ${name} ${rows.join(' ')}> ` }));
  };
  const channel = { write, takeReply: () => reply, allow: () => {}, isOverdue: () => false };
  const execution = new Execution(
    { files: [{ name: 'a.m', source }], standIns, slips: [] },
    channel,
    1,
    write,
  );
  execution.start('', []);
  const words = execution.failure?.words;
  execution.tellEnding();
  return [done.join('').replace(/\s+/g, ' ').trim(), words];
}

describe('a stand-in in numbl', () => {
  for (const [source, expected] of cases) {
    it(source, () => {
      const [done, words] = doneBy(source);
      assert.equal(done, expected, `It did ${done}, and ended with: ${words}`);
    });
  }
});
