// What the lab relies on in numbl beyond its published interface. Each failure says what an upgrade has changed.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Execution, imported } from './numbl.js';

const { sureMistakes } = await imported('failure.ts');

const standIns = Object.entries({
  get: `function x = get(~, name)\nfprintf('get %s;', name); x = 1;`,
  set: `function set(~, name, ~)\nfprintf('set %s;', name);`,
  recreo_count: 'function n = recreo_count()\npersistent all\nall = [all 1]; n = numel(all);',
  rng: `function rng(seed)\nbuiltin('rng', seed); disp('ours');`,
}).map(([name, source]) => ({ name: `${name}.m`, source }));

/** `events` has all that the checker would read, with `|` for a tab and `@` before each event. */
function started(source, { opening = '', steps = 1000, helpers = [] } = {}) {
  const run = { events: '' };
  const write = (text) => (run.events += text.replaceAll('\t', '|').replaceAll('\x1e', '@'));
  const channel = { write, takeReply: () => '0.5', allow: () => {}, isOverdue: () => --steps < 0 };
  run.execution = new Execution(
    { files: [{ name: 'a.m', source }, ...helpers], standIns, slips: ['slip'] },
    channel,
    1,
    write,
  );
  run.execution.start(opening, []);
  return run;
}

function eventsOf(source, options) {
  const run = started(source, options);
  run.execution.tellEnding();
  return run.events;
}

function reliesOn(what, observe, expected) {
  it(what, () => {
    let seen;
    try {
      seen = String(observe());
    } catch (error) {
      seen = String(error);
    }
    const changed = `The lab relies on this, and numbl has changed it: ${what}. See web/lab/worker/matlab.`;
    assert.match(seen, expected, `${changed}\nExpected ${expected}, and got: ${seen}`);
  });
}

describe("numbl's private parts", () => {
  const members = `checkCancel withScope displayAssign displayResult popCallFrame getMember setMemberReturn dispatch
    index makeUserFuncHandle uihtmlCallbacks outputLines cancelFlag $callStack $file $line`;
  // The class has the methods that `patch` replaces, which the object would have in any case.
  const has = (runtime, name) =>
    name in Object.getPrototypeOf(runtime) || (name in runtime && typeof runtime[name] !== 'function');
  const runtime = () => started('').execution.session.baseEnv.rt;
  reliesOn("a session's runtime is its baseEnv.rt", () => typeof runtime(), /^object$/);
  for (const name of members.split(/\s+/))
    reliesOn(`the runtime has ${name}`, () => has(runtime(), name), /^true$/);

  const ask = `websave('ask', 'draw', [])`;
  for (const [what, source, expected] of [
    ['customBuiltins can replace websave', `disp(${ask})`, /^@draw.*\n0\.5\n@finished/],
    ['a file takes the place of a builtin, which `builtin` still calls', 'rng(1)', /^ours\n@finished/],
    [
      '$file, $line and $callStack give the line and its caller',
      `\nf();\nfunction f\n${ask};\nend`,
      /^@draw\|a.m\|4\|2/,
    ],
    [
      'popCallFrame is called on each return',
      `x = {f(), ${ask}};\nfunction y = f\ny = 1;\nend`,
      /^@draw\|a.m\|1\|0/,
    ],
    ['checkCancel is called at each lap of a loop', 'k = 0; while k < 2000, k = k + 1; end', /^@endless/],
    [
      'checkCancel is called at each call',
      'arrayfun(@f, 1:2000);\nfunction y = f(x)\ny = x;\nend',
      /^@endless/,
    ],
    [
      'no `catch` swallows what cancelFlag throws',
      `try, websave('stop', 'exit'); catch, disp(1); end`,
      /^@exit/,
    ],
    [
      'withScope surrounds each statement',
      'try, lacking(1); catch, end',
      /^@unsupported\|a.m\|1\|0\|lacking/,
    ],
    ['displayAssign shows an assignment', 'x = 1', /^x = 1\n@finished/],
    ['displayResult shows a value', 'x = 1; x', /^x = 1\n@finished/],
    ['getMember reads h.Name, and dispatch calls a file', 'h = 1 + 2 ^ -12; x = h.A;', /^get A;@finished/],
    ['setMemberReturn sets h.Name', 'h = 1 + 2 ^ -12; h.A = 1;', /^set A;@finished/],
    ['`clear all` goes through clearPersistents', 'recreo_count(); clear all; disp(recreo_count())', /^2\n/],
  ])
    reliesOn(what, () => eventsOf(source), expected);

  const kept = () => started('disp(1); disp(2)').execution.session.baseEnv.rt.outputLines.length;
  reliesOn('outputLines is where the output is kept', kept, /^[01]$/);
  const called = () =>
    started('', { opening: `websave('keep', @(x) mat2str(x));` }).execution.call([[[1], [2]]]);
  reliesOn('an event for uihtmlCallbacks can call a function after the code has ended', called, /^\[1;2\]$/);
});

describe("numbl's errors", () => {
  for (const [what, source, expected] of [
    ['a SyntaxError has its line', '\nx = (1 + ;', /^@syntax\|a.m\|2/],
    ['its message has no number of a token', 'if x = 1, end', /\|syntax error\n$/],
    ['"Undefined function or variable" names what is missing', 'x = slip;', /^@crashed.*slip/],
    ['an error has its `identifier`', `fail = @error; fail('recreo:mistake', 'a');`, /^@crashed/],
    ['an array that is too large gives the message of JavaScript', 'zeros(1e6);', /^@memory/],
    [
      '"Output argument" names a result that was not set',
      'x = f();\nfunction d = f\nend',
      /\|Output argument 'd'/,
    ],
  ])
    reliesOn(what, () => eventsOf(source), expected);

  const helpers = [{ name: 'dado.m', source: 'function d = dado()\nd = (6;\nend' }];
  reliesOn(
    'a helper with a syntax error is undefined',
    () => eventsOf('dado()', { helpers }),
    /^@syntax\|dado.m\|2/,
  );

  const mistakes = [
    'x = [1 2]; x(3)',
    'x = eye(2); x(3, 1)',
    'x = {1}; x{2}',
    'x = [1 2]; x(0)',
    '[1 2] + [1 2 3]',
    '[1 2; 3]',
    '[1 2] * [1 2]',
    'x = [1 2]; x(1:2) = 1:3',
    'x = eye(2); x(1, :) = 1:3',
    'x = f();\nfunction d = f\nend',
    's.a = 1; s.b',
    'x = 1; x{1}',
  ];
  for (const source of mistakes)
    reliesOn(`${JSON.stringify(source)} gives one of the sureMistakes`, () => eventsOf(source), /^@crashed/);
  const messages = mistakes.map((source) => eventsOf(source).split('|').at(-1));
  for (const message of sureMistakes)
    reliesOn(`an error says ${message}`, () => messages.find((one) => message.test(one)), message);
});
