import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pageUrl } from './browser.js';
import { suite } from './harness.js';

const html = readFileSync(new URL(pageUrl));
const host = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html)).unref();
await once(host.listen(0, '127.0.0.1'), 'listening');

async function tabTo(visit, locator) {
  for (let stops = 0; !(await locator.evaluate((element) => element === document.activeElement)); stops++) {
    assert.ok(stops < 60, `Tab never reaches ${locator}`);
    await visit.page.keyboard.press('Tab');
  }
}

suite('The page', (test) => {
  test(
    'is under 1.5 MB, and plays from a static host',
    { url: `http://127.0.0.1:${host.address().port}/recreo.html` },
    async (visit) => {
      assert.ok(html.length < 1_500_000, `${html.length} bytes`);
      await visit.follow('penalties?kicks=1');
      await visit.press('1');
      assert.ok(await visit.isOver());
    },
  );

  test('works by keyboard alone, and announces each move', {}, async (visit) => {
    const { page } = visit;
    await tabTo(visit, visit.button('Play').first());
    await visit.leaving(() => page.keyboard.press('Enter'));
    await visit.follow('cops?start=1,1+1,3+3,3&rows=3&cols=3');
    await visit.press('ArrowUp');
    assert.match(await visit.text('[role=log]'), /^Cop 1 cannot go north/);
    await visit.press('S', 'w');
    assert.match(
      await visit.text('[role=log]'),
      /^Cop 2 goes west\. The robber goes \w+\. Cop 1: row 2, column 1\. Cop 2: row 1, column 2\. Robber: row \d.* Cop 1\.$/,
    );
    await visit.press('h');
    await visit.sees('.lines', /^Hint|best|Try/i);
    await visit.press('u', 'w');
    assert.match(await visit.text('[role=log]'), /^Cop 2 goes west/);
    await tabTo(visit, visit.button('Undo'));
    await visit.press(' ');
    assert.equal(await visit.text('.mover'), 'Cop 2');
    await tabTo(visit, visit.button('End the game'));
    await visit.press('Enter');
    assert.equal(await visit.text(':focus'), 'The robber is still free after 0 turns.');
    await tabTo(visit, visit.button('Replay'));
    await visit.press('Enter', 'ArrowRight');
    await visit.sees('[role=log]', 'Cop 1 goes south.');
  });

  test(
    'changes language and theme in mid-game, and remembers them',
    { address: '#cops?seed=7', locale: 'fr' },
    async (visit) => {
      const { page } = visit;
      await visit.press('s', 'q');
      await visit.tap(visit.button('Español'));
      await visit.tap(visit.button('Tema oscuro'));
      await visit.tap(visit.button('Seguir jugando'));
      const looksRight = async () => {
        await visit.sees('.mover', 'Policía 2');
        assert.equal(await page.title(), 'Policía-Ladrón · Recreo');
        assert.equal(await page.locator('html[lang=es][data-theme=dark]').count(), 1);
        assert.doesNotMatch(
          await page.locator('main').textContent(),
          /\b(Cop|Robber|Hint|north|Seed|game)\b/,
        );
      };
      await looksRight();
      await visit.reload();
      await looksRight();
      await visit.audit('cops-dark');
    },
  );

  const beforePage = () => {
    const animate = Element.prototype.animate;
    window.animated = 0;
    Element.prototype.animate = function (...given) {
      window.animated++;
      return animate.apply(this, given);
    };
  };
  for (const reducedMotion of ['no-preference', 'reduce']) {
    test(
      `moves its pieces only if motion is wanted: ${reducedMotion}`,
      { reducedMotion, beforePage },
      async (visit) => {
        for (const [game, key] of Object.entries({ cops: 's', snakes: 'Enter', penalties: '1' })) {
          await visit.follow(`${game}?seed=7`);
          await visit.page.evaluate(() => (window.animated = 0));
          await visit.press(key);
          assert.equal(
            await visit.page.evaluate(() => window.animated > 0),
            reducedMotion !== 'reduce',
            game,
          );
        }
      },
    );
  }

  test('pauses automatic play', { address: '#snakes?squares=900&seed=1' }, async (visit) => {
    await visit.tap(visit.button('Autoplay'));
    await visit.page.getByRole('img', { name: /throw [2-9]/ }).waitFor();
    await visit.tap(visit.button('Pause'));
    await visit.press();
    const status = await visit.text('.status');
    await visit.page.waitForTimeout(1500); // more than two throws' time
    assert.equal(await visit.text('.status'), status);
  });

  test(
    'downloads a picture as SVG and as PNG',
    { address: '#snakes?seed=1', colorScheme: 'dark' },
    async (visit) => {
      const svg = await visit.download(visit.button('Download the picture as SVG'));
      assert.equal(svg.name, 'snakes-and-ladders-start.svg');
      const [, width, height] = String(svg.bytes).match(/^<svg [^>]* width="(\d+)" height="(\d+)"/);
      const png = await visit.download(visit.button('Download the picture as PNG'));
      const drawn = await visit.page.evaluate(
        async (bytes) => {
          const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
          canvas.drawImage(image, 0, 0);
          const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
          return { size: [image.width, image.height], corner: pixels[0], colours: new Set(pixels).size };
        },
        [...png.bytes],
      );
      assert.deepEqual(drawn.size, [2 * width, 2 * height]);
      assert.equal(drawn.corner, 0xffffffff);
      assert.ok(drawn.colours > 100);
    },
  );

  // A core that has told of its progress never gives its answer, so the solve is long on any machine.
  const withEndlessSolve = () => {
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        let isSolving = false;
        this.addEventListener('message', (event) => {
          if ('news' in event.data) isSolving = true;
          else if (isSolving) event.stopImmediatePropagation();
        });
      }
    };
  };
  test(
    'shows the progress of a long solve, which can be cancelled',
    { address: '#penalties?seed=1', beforePage: withEndlessSolve },
    async (visit) => {
      const { page } = visit;
      await visit.press('1');
      await page.evaluate(() => (location.hash = 'cops?rows=32&cols=32'));
      await page.locator('dialog progress[value]').waitFor();
      await page.keyboard.press('Escape');
      await page.waitForURL(/#penalties\?seed=1$/);
      await visit.press('2');
      assert.equal(await visit.text('.mover'), 'Kick 3 of 5');
    },
  );

  test(
    'says when the robber is not perfect',
    { address: '#cops?rows=60&cols=60&robber=perfect' },
    async (visit) => {
      assert.match(await visit.text('.status'), /not perfect/);
    },
  );
});
