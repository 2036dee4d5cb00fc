import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { desktop, launch, launchFirefox, pageUrl, settled } from './browser.js';

const program = fileURLToPath(new URL('../../build/recreo', import.meta.url));
const patience = Number(process.env.PATIENCE ?? 300_000);
const downloads = mkdtempSync(join(tmpdir(), 'recreo-downloads-'));
process.on('exit', () => rmSync(downloads, { recursive: true }));

/** Runs in the page, and notes in `window.offeredFile` the next file that it gives the browser to save. */
function watchNextOffer() {
  const { createObjectURL } = URL;
  const sizes = new Map();
  window.offeredFile = undefined;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    sizes.set(url, blob.size);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    URL.createObjectURL = createObjectURL;
    delete HTMLAnchorElement.prototype.click;
    window.offeredFile = { name: this.download, size: sizes.get(this.href) };
    this.click();
  };
}

/** One tab, with what a player can do in it. */
class Visit {
  constructor(page, folder, touch) {
    Object.assign(this, { page, folder, touch });
  }

  /** Follows a link in the same tab, and waits for its game or study. */
  async follow(address) {
    await this.leaving(() => this.page.evaluate((hash) => (location.hash = hash), address));
  }

  /** Does something that replaces the screen with another. */
  async leaving(action) {
    await this.page.locator('.page').evaluate((old) => old.classList.add('left'));
    await action();
    await this.page.locator('.page:not(.left, [aria-busy=true])').waitFor();
  }

  async reload() {
    await this.page.reload();
    await settled(this.page);
  }

  /** No sooner after the last one than a player's next tap, which the page tells from a double tap. */
  async tap(locator) {
    const pause = 310;
    await sleep(Math.max(0, (this.tapped ?? 0) + pause - Date.now()));
    await (this.touch ? locator.tap() : locator.click());
    this.tapped = Date.now();
  }

  async tapBoard(answer) {
    await this.tap(this.page.locator(`[data-answer="${answer}"]`));
    await settled(this.page);
  }

  async goHome() {
    await this.tap(this.page.getByRole('link', { name: /Recreo/ }));
    await this.page.locator('.home').waitFor();
  }

  /** Another tab of the same browser. */
  async anotherTab(address) {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url().split('#')[0] + address);
    await page.locator('.page:not([aria-busy=true])').waitFor();
    return new Visit(page, this.folder, this.touch);
  }

  /** Waits for what another tab has stored, which the browser passes on in its own time. */
  async catchUpWith(other) {
    const stored = await other.page.evaluate(() => Object.entries(localStorage));
    const hasAll = (entries) => entries.every(([key, value]) => localStorage.getItem(key) === value);
    await this.page.waitForFunction(hasAll, stored, { polling: 20 });
  }

  /** The saves that the browser keeps, oldest first. */
  async keptSaves() {
    const stored = await this.page.evaluate(() => Object.entries(localStorage));
    const games = stored
      .filter(([key]) => key.startsWith('recreo:game:'))
      .map(([, json]) => JSON.parse(json));
    return games.sort((a, b) => a.time - b.time).map(({ lines }) => lines);
  }

  /** Each is whole within the window, with no scrolling. */
  async hasInView(...selectors) {
    for (const selector of selectors) {
      const { y, height } = await this.page.locator(selector).first().boundingBox();
      assert.ok(y >= -1 && y + height <= this.page.viewportSize().height + 1, `${selector}: ${y}, ${height}`);
    }
  }

  /** Where each match of the selector is in the window, to the nearest pixel. A button that is down counts as up. */
  placesOf(selector) {
    return this.page.locator(selector).evaluateAll((all) =>
      all.map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        const pressed = parseFloat(getComputedStyle(one).translate.split(' ')[1] ?? 0);
        return [x, y - pressed, width, height].map(Math.round);
      }),
    );
  }

  /** Nothing that the selector matches moves or changes size in the window, after any of the steps. */
  async holdsStill(selector, ...steps) {
    const before = await this.placesOf(selector);
    assert.ok(before.length > 0 && before.every(([, , width]) => width > 0), `${selector} is not shown`);
    for (const [number, step] of steps.entries()) {
      await step();
      const after = (await this.placesOf(selector)).flat();
      const moved = before.flat().some((pixels, place) => !(Math.abs(pixels - after[place]) <= 1));
      assert.ok(
        !moved,
        `${this.page.url()}: ${selector}, step ${number + 1}: ${before.join(' ')} → ${after}`,
      );
    }
  }

  /** A finger's tap where the element is now. Unlike `tap`, it never scrolls to find it. */
  async touchInPlace(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    assert.ok(
      y + height / 2 > 0 && y + height / 2 < this.page.viewportSize().height,
      `${locator} is out of view`,
    );
    await this.tap({ tap: () => this.page.touchscreen.tap(x + width / 2, y + height / 2) });
  }

  /** A finger's path, which it begins after resting for `held` milliseconds. */
  async swipe(from, to, held = 0) {
    const device = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    const send = (type, touchPoints, after) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + after / 1000 });
    await send('touchStart', [from], 0);
    for (const share of [0.5, 1]) {
      const point = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      await send('touchMove', [point], held + 40 * share);
    }
    // A finger that leaves at speed flings, and Chromium then spends the next tap on stopping that.
    await sleep(200);
    await send('touchEnd', [], held + 300);
  }

  async middleOf(answer) {
    const { x, y, width, height } = await this.page.locator(`[data-answer="${answer}"]`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await settled(this.page);
  }

  async text(selector) {
    return (await this.page.locator(selector).innerText()).replace(/\s+/g, ' ').trim();
  }

  /** Waits for the words to appear. */
  async sees(selector, words) {
    await this.page.locator(selector).filter({ hasText: words }).first().waitFor();
  }

  isOver() {
    return this.page.locator('.verdict').isVisible();
  }

  async download(button) {
    const isChromium = this.page.context().browser().browserType().name() === 'chromium';
    const arrived = await (isChromium ? this.downloadInChromium(button) : this.downloadInFirefox(button));
    const path = join(this.folder, arrived.name);
    renameSync(arrived.path, path);
    return { path, name: arrived.name, bytes: readFileSync(path) };
  }

  async downloadInChromium(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(button)]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  /**
   * Playwright does not pass on Firefox's news of a file that the page itself has made. Firefox writes it under
   * other names first, so this waits for the name and the size that the page offered.
   */
  async downloadInFirefox(button) {
    await this.page.evaluate(watchNextOffer);
    await this.tap(button);
    await this.page.waitForFunction(() => window.offeredFile, undefined, { polling: 20 });
    const { name, size } = await this.page.evaluate(() => window.offeredFile);
    const path = join(downloads, name);
    for (const began = Date.now(); Date.now() - began < patience; await sleep(50))
      if (statSync(path, { throwIfNoEntry: false })?.size === size) return { name, path };
    throw new Error(`${name} was not downloaded.`);
  }

  downloadGame() {
    return this.download(this.button(/Download game|Descargar partida/));
  }

  async chooseFile(name, contents, button = 'Open a saved game') {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.tap(this.button(button)),
    ]);
    const path = join(this.folder, name);
    writeFileSync(path, contents);
    await chooser.setFiles(path);
  }

  /** What the native program prints, given these typed lines. */
  run(words, lines = []) {
    // Debian's numpy belongs to Debian's Python, so that comes first in PATH.
    const env = { ...process.env, PATH: `/usr/bin:${process.env.PATH}`, XDG_DATA_HOME: this.folder };
    const input = lines.map((line) => `${line}\n`).join('');
    return execFileSync(program, [...words, '--lang', 'en'], {
      input,
      env,
      stdio: 'pipe',
      maxBuffer: Infinity,
    });
  }

  /** The same, with --json. */
  native(words, lines = []) {
    return JSON.parse(this.run([...words, '--json'], lines));
  }

  nativeSave(words, answers) {
    const path = join(this.folder, `${words.join('')}-${answers.length}.jsonl`);
    this.native(['play', ...words, '--save', path], answers);
    return readFileSync(path, 'utf8');
  }

  /** No accessibility violation, and nothing wider than the window. SCREENSHOTS names a folder to keep a picture in. */
  async audit(name) {
    const { page } = this;
    if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'], preload: false }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html.slice(0, 200)}`),
      [],
    );
    const { width } = page.viewportSize();
    assert.ok(
      (await page.evaluate(() => document.documentElement.scrollWidth)) <= width,
      `${name} is too wide`,
    );
    if (process.env.SCREENSHOTS) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${width}-${name}.png`), fullPage: true });
    }
  }
}

async function inTab(browser, { address = '', url = pageUrl, beforePage, expected, ...options }, body) {
  const context = await browser.newContext({ ...desktop, locale: 'en', reducedMotion: 'reduce', ...options });
  const folder = mkdtempSync(join(tmpdir(), 'recreo-page-'));
  const faults = [];
  try {
    context.setDefaultTimeout(patience);
    context.on('console', (message) => faults.push(`console: ${message.text()}`));
    context.on('weberror', (error) => faults.push(`error: ${error.error().stack}`));
    context.on('request', (request) => {
      const [target] = request.url().split('#');
      if (target !== url && !/^(blob|data):/.test(target)) faults.push(`request: ${target}`);
    });
    if (beforePage) await context.addInitScript(beforePage);
    const page = await context.newPage();
    await page.goto(url + address);
    await page.locator('.page:not([aria-busy=true])').waitFor();
    await body(new Visit(page, folder, options.hasTouch));
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  } finally {
    await context.close();
    rmSync(folder, { recursive: true });
  }
}

/**
 * `define` is given `test(name, options, body)`. Each test has a fresh profile, and fails on any console
 * message or request. The options are Playwright's, with `address`, `url` and a script to run `beforePage`.
 * `expected` is a pattern for the messages and requests that the test itself causes.
 */
export function suite(title, define, start = launch) {
  describe(title, () => {
    let browser;
    before(async () => (browser = await start(downloads)));
    after(() => browser.close());
    define((name, options, body) => it(name, () => inTab(browser, options, body)));
  });
}

/** For what depends on the browser: storage, history and files. Firefox takes part with RECREO_ALL_BROWSERS=1. */
export function suiteInBothBrowsers(title, define) {
  suite(title, define);
  if (process.env.RECREO_ALL_BROWSERS) suite(`${title}, in Firefox`, define, launchFirefox);
}
