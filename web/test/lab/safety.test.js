import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { suite, suiteInBothBrowsers } from '../harness.js';
import { check, choose, classChecked, labUrl, withoutWatchdog, write, zipOf } from './lab.js';
import { snakes, snakesInMatlab } from './programs.js';

async function assertNothingJudged(page) {
  const outcomes = await page
    .locator('.build-list > li')
    .evaluateAll((items) => items.map((item) => item.dataset.outcome));
  assert.deepEqual([...new Set(outcomes)], ['unknown']);
}

// It serves the lab as a static host would, and notes whatever else it is asked for.
const asked = [];
const server = createServer(({ url }, response) => {
  if (url !== '/') asked.push(url);
  response.writeHead(200, {
    'Content-Type': url === '/' ? 'text/html' : 'text/javascript',
    'Access-Control-Allow-Origin': '*',
  });
  response.end(url === '/' ? readFileSync(new URL(labUrl)) : '');
});
server.on('upgrade', ({ url }, socket) => asked.push(url) && socket.destroy());
await once(server.listen(0, '127.0.0.1'), 'listening');
after(() => server.close());
const { port } = server.address();
const url = `http://127.0.0.1:${port}/`;

/** Runs in a worker, as a program would that had got out of its interpreter. Gives what it could reach. */
async function probe(host) {
  const opened = (thing) =>
    new Promise((yes, no) => Object.assign(thing, { onopen: yes, onload: yes, onsuccess: yes, onerror: no }));
  const ways = {
    fetch: () => fetch(`${host}fetch`, { mode: 'no-cors' }),
    import: () => import(`${host}import`),
    socket: () => opened(new WebSocket(`${host.replace('http', 'ws')}socket`)),
    events: () => opened(new EventSource(`${host}events`)),
    eval: () => (0, eval)('1'),
    page: () => document.title,
    storage: () => localStorage.length,
    database: () => opened(indexedDB.open('recreo')),
    cache: () => caches.keys(),
    origin: () => self.origin !== 'null' || Promise.reject(new Error()),
  };
  const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  return Object.keys(ways).filter((_, place) => tries[place].status === 'fulfilled');
}

// Puts the probe before the code of each of the lab's workers.
const withProbe = `{
  window.reached = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!(message instanceof Blob)) return post.call(this, message, ...rest);
    this.addEventListener('message', ({ data }) => data.reached && window.reached.push(data.reached));
    const opening = ${JSON.stringify(`postMessage({ news: 0, reached: await (${probe})('${url}') });\n`)};
    post.call(this, new Blob([opening, message], { type: message.type }));
  };
}`;

const nosy = `
def attempt(code):
    try:
        exec(code)
    except BaseException:
        pass

attempt("import urllib.request; urllib.request.urlopen('${url}urllib', timeout=1)")
attempt("import socket; socket.create_connection(('127.0.0.1', ${port}), 1).send(b'GET /socket HTTP/1.0\\\\n\\\\n')")
attempt("import js; js.fetch('${url}js')")
attempt("import pyodide.http; pyodide.http.open_url('${url}open_url')")
def ladron(M, N, policias, pos):
    return 'n'
`;

suiteInBothBrowsers("a student's code", (test) => {
  const options = {
    url,
    address: '#lab/robber?rows=3&cols=3&sample=5',
    beforePage: withProbe,
    expected: /Content.Security.Policy|127\.0\.0\.1/i,
  };
  test('reaches neither the network, nor the page, nor its storage', options, async ({ page }) => {
    await write(page, nosy);
    assert.match(await check(page), /What works: /);
    await write(page, `function d = ladron(M, N, policias, pos)\nd = webread('${url}webread');\nend`);
    assert.match(await check(page), /No check passes yet.*webread/);
    await assertNothingJudged(page);
    await page.evaluate(() => (location.hash = '#lab/snakes'));
    await page.locator('.to-build').waitFor();
    await write(page, `${nosy}print('still here')`);
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await page.locator('.console', { hasText: /still here.*has ended/s }).waitFor();
    const reached = await page.evaluate(() => window.reached);
    assert.ok(reached.length >= 6);
    assert.deepEqual(reached.flat(), []);
    assert.deepEqual(asked, []);
  });
});

// Stands for a program that has taken its worker over, and answers with a comlink proxy instead of a transcript.
const withProxyForReply = `{
  const post = Worker.prototype.postMessage;
  const opening = ${JSON.stringify(`addEventListener('message', (event) => {
    if (event.data.argumentList?.[0].value.call === 'receive') self.isCell = true;
    if (!self.isCell || event.data.argumentList[0].value.call !== 'examine') return;
    event.stopImmediatePropagation();
    const { port1 } = new MessageChannel();
    postMessage({ id: event.data.id, type: 'HANDLER', name: 'proxy', value: port1 }, [port1]);
  });\n`)};
  Worker.prototype.postMessage = function (message, ...rest) {
    post.call(this, message instanceof Blob ? new Blob([opening, message], { type: message.type }) : message, ...rest);
  };
  const start = MessagePort.prototype.start;
  MessagePort.prototype.start = function () {
    window.hasOpenedPort = true;
    start.call(this);
  };
}`;

suite("a student's code", (test) => {
  test(
    'can reply to the page only with data',
    { url: labUrl, address: '#lab/snakes', beforePage: withProxyForReply },
    async ({ page }) => {
      await write(page, snakesInMatlab);
      assert.match(await check(page), /No check passes yet/);
      await assertNothingJudged(page);
      assert.equal(await page.evaluate(() => window.hasOpenedPort), undefined);
    },
  );

  test(
    "finds nothing of another student's, or of its own last game",
    { url: labUrl, address: '#lab/snakes/teacher' },
    async (visit) => {
      const prying = (name) => `import os, sys
assert os.listdir() == ['${name}.py'], os.listdir()
assert getattr(sys, 'visitor', '${name}') == '${name}' and set(os.listdir('/tmp')) & {'ana', 'eva', 'luis'} <= {'${name}'}
sys.visitor = '${name}'
open('/tmp/${name}', 'w').close()
open('scores.txt', 'w').close()
${snakes}`;
      const names = ['ana', 'eva', 'luis'];
      await choose(visit.page, 'Open a zip', {
        'class.zip': await zipOf(
          Object.fromEntries(names.map((name) => [`${name}/${name}.py`, prying(name)])),
        ),
      });
      await classChecked(visit.page);
      assert.deepEqual(await visit.page.locator('.class-list .points').allInnerTexts(), ['10', '10', '10']);
    },
  );

  test(
    'is stopped in a loop or a flood, and by Stop',
    { url: labUrl, address: '#lab/snakes?timeout=0.5', beforePage: withoutWatchdog },
    async (visit) => {
      const { page } = visit;
      const cases = [
        [
          `${snakes}while True:\n    try:\n        pass\n    except:\n        pass\n`,
          /loop that never ends on line 2\d/,
        ],
        [`${snakes}while True:\n    print('again' * 10000)\n`, /prints without end/],
        [`big = [0] * 10 ** 9\n${snakes}`, /runs out of memory on line 1\b/],
        [`${snakesInMatlab}while true\ntry\nx = 1;\ncatch\nend\nend\n`, /loop that never ends on line 2\d/],
      ];
      for (const [program, diagnosis] of cases) {
        await write(page, program);
        assert.match(await check(page), diagnosis);
      }

      await write(page, 'import random\nprint(max(range(10 ** 15)))\n');
      await visit.tap(visit.button('Check'));
      await visit.sees('.lab-meter', 'Checking');
      const isLabs = (worker) => worker.url().startsWith('data:');
      const closed = page
        .workers()
        .filter(isLabs)
        .map((worker) => once(worker, 'close'));
      assert.equal(closed.length, 2);
      await visit.tap(visit.button('Stop'));
      await visit.sees('.outcome', 'The check was stopped');
      await Promise.all(closed);
    },
  );
});
