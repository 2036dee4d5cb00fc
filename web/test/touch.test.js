import assert from 'node:assert/strict';
import { pageUrl, phone, settled, smallPhone } from './browser.js';
import { suite } from './harness.js';

/** Two touches 100 ms apart by their own clock, however busy the machine is. */
async function doubleTap({ page }, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const device = await page.context().newCDPSession(page);
  const first = Date.now() / 1000 + 1;
  for (const timestamp of [first, first + 0.1]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await page.waitForTimeout(100);
    await settled(page);
  }
}

const moves = async (visit) => (await visit.keptSaves()).at(-1).match(/"event":"move"/g).length;

suite('One tap is one move', (test) => {
  for (const reducedMotion of ['reduce', 'no-preference']) {
    test(`with motion: ${reducedMotion}`, { ...phone, reducedMotion }, async (visit) => {
      for (const [address, target] of [
        ['cops?start=2,2+4,2+8,8', '[data-answer=south]'],
        ['cops?start=2,2+4,4+8,8', '.pad button >> nth=0'],
        ['snakes?seed=1', '.pad button'],
        ['penalties?seed=1', '[data-answer="3"]'],
      ]) {
        await visit.follow(address);
        await doubleTap(visit, visit.page.locator(target));
        assert.equal(await moves(visit), 1, address);
      }
    });
  }

  test(
    'and every key is one, however fast',
    { address: '#snakes?seed=1', reducedMotion: 'no-preference' },
    async (visit) => {
      await visit.press(...Array(12).fill('Enter'));
      assert.equal(await moves(visit), 12);
    },
  );
});

suite('On a phone', (test) => {
  test(
    'a large board follows the cop, with arrows that a finger can hit',
    { ...phone, address: '#cops?rows=60&cols=60&start=30,30+1,60+55,5' },
    async (visit) => {
      const { page } = visit;
      for (const [answer, arrow] of [
        ['north', '↑'],
        ['west', '←'],
        ['south', '↓'],
      ]) {
        const { width } = await page.locator(`[data-answer=${answer}]`).boundingBox();
        assert.ok(width >= 28, `${width} px`);
        await visit.sees('.close-up > :first-child', arrow);
        await visit.tapBoard(answer);
      }
      assert.match(
        await page.locator('.picture').getAttribute('aria-label'),
        /1: row 30, column 30.*2: row 1, column 59/,
      );
      await visit.sees('.close-up > :last-child', /C1\s*C2\s*R/);
      await visit.audit('cops-large');
      await visit.tap(visit.button('Close-up'));
      await visit.sees('.picture', 'Column');
    },
  );

  for (const viewport of [{ width: 390, height: 720 }, smallPhone.viewport]) {
    test(
      `what answers a tap is in view at ${viewport.width}×${viewport.height}`,
      { ...phone, viewport, locale: 'es', address: '#cops?seed=7' },
      async (visit) => {
        const board = '.arena > .figure-view .picture';
        await visit.hasInView(board, '.playing .lines', '.pad');
        await visit.press(...'nesonnesseonnoseessnq');
        for (const part of ['Repetición', 'Revisión']) {
          await visit.tap(visit.button(part));
          await visit.tap(visit.button('Siguiente'));
          await visit.sees('.count', part === 'Revisión' ? '2 /' : '1 /');
          await visit.hasInView(board, '.steps', '.stepper .lines');
        }
        await visit.audit('cops-review');
        await visit.tap(visit.button('Copiar enlace'));
        await visit.hasInView('.share');

        await visit.follow('snakes?seed=1');
        await visit.tapBoard('throw');
        await visit.hasInView(board, '.playing .lines', '.pad');
        const [turn, lines] = await Promise.all(
          ['.turn', '.lines'].map((one) => visit.page.locator(one).boundingBox()),
        );
        assert.ok(turn.y + turn.height <= lines.y);
        await visit.audit('snakes');
      },
    );
  }

  test(
    'that is slow, the page says that it is loading, and plays',
    { ...phone, reducedMotion: 'no-preference' },
    async (visit) => {
      const { page } = visit;
      await page.addInitScript(() =>
        addEventListener(
          'DOMContentLoaded',
          () => (window.shownFirst = document.querySelector('main')?.innerText),
        ),
      );
      const device = await page.context().newCDPSession(page);
      await page.goto('about:blank');
      await page.goto(`${pageUrl}#penalties?kicks=3&seed=4`, { waitUntil: 'commit' });
      await device.send('Emulation.setCPUThrottlingRate', { rate: 6 });
      await settled(page);
      assert.equal(await page.evaluate(() => window.shownFirst), 'Loading the games…');
      await doubleTap(visit, page.locator('[data-answer="1"]'));
      await visit.tapBoard(3);
      await visit.tapBoard(5);
      const { goals } = visit.native('play penalties --kicks 3 --seed 4'.split(' '), ['1', '3', '5']);
      assert.match(await visit.text('.verdict'), new RegExp(`${goals} goals? from 3 kicks`));
    },
  );
});
