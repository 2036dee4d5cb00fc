// The time that the lab charges to a program, on a clock that the test winds.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bundle } from '../../scripts/assemble.js';

const source = bundle('web/lab/worker/channel.ts', '--format=esm');
const { Channel } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

/** The milliseconds charged to `program`, which is given a `step` of so many and its channel. */
function charged(program, checkerTakes = 0) {
  let now = 0;
  const channel = new Channel(
    () => {},
    () => now,
  );
  const step = (milliseconds) => {
    now += milliseconds;
    return channel.isOverdue();
  };
  const hear = () => void (now += checkerTakes);
  return Math.round(1000 * channel.serving(() => program(step, channel))('{}', hear));
}

function repeat(times, action) {
  for (let count = 0; count < times; count++) action();
}

describe("a program's time", () => {
  it("leaves out the checker's own", () => {
    const asking = (step, channel) =>
      repeat(100, () => {
        channel.write('\n');
        step(0.5);
      });
    assert.equal(charged(asking, 0), 50);
    assert.equal(charged(asking, 40), 50);
  });

  it('hardly grows with the wait for a core', () => {
    const waiting = (wait) => (step) =>
      repeat(100, () => {
        repeat(400, () => step(0.01));
        step(wait);
      });
    assert.deepEqual(
      [0, 4, 40, 4000].map((wait) => charged(waiting(wait))),
      [400, 500, 500, 500],
    );
  });

  it('runs out in a loop of slow steps among quick ones', () => {
    let laps = 0;
    charged((step, channel) => {
      channel.allow(2);
      for (; laps < 1000 && !step(20); laps++) repeat(3, () => step(0.01));
    });
    assert.ok(laps >= 100 && laps <= 150, `${laps} laps`);
  });
});
