// Nothing that is tapped again and again moves between two taps.
import assert from 'node:assert/strict';
import { desktop, phone, settled, smallPhone } from './browser.js';
import { suite } from './harness.js';

const spanish = (width, height) => ({ ...phone, viewport: { width, height }, locale: 'es' });
const upright = spanish(390, 720);
const sideways = spanish(720, 340);
const times = (count, step) => Array(count).fill(step);
const names = 'Maximiliano_Valdivia,Guillermina_Zambrano';

// Keys make the moves where a finger would only add its wait between taps.
const games = [
  ['cops?seed=6', ...'nnpoesdnn'],
  ['cops?puzzle=21', ...'nspoe'],
  [`cops?seed=6&wait=1&play-as=both&names=${names}`, ...'.....'],
  ['cops?seed=6&play-as=nobody', ...times(3, 'Enter')],
  ['cops?rows=40&cols=40&start=1,1+40,40+20,20', ...'snsn'],
  [`snakes?seed=2&six-again=1&names=${names}`, ...times(8, 'Enter')],
  ['snakes?seed=1&squares=400', ...times(6, 'Enter')],
  ['penalties?seed=1&keeper=learning', ...'1234'],
  [`penalties?seed=1&shootout=1&players=2&kicks=1&names=${names}`, ...'1111111'],
];

const touching = (visit, selector) => async () => {
  await visit.touchInPlace(visit.page.locator(selector).first());
  await settled(visit.page);
};

/** The step ends once the editor has drawn its outcome. */
const editing = (visit, selector) => async () => {
  await visit.page
    .locator('.editor .picture > svg')
    .first()
    .evaluate((old) => old.classList.add('old'));
  await visit.touchInPlace(visit.page.locator(selector).first());
  await visit.page.locator('.editor .old').waitFor({ state: 'detached' });
  await settled(visit.page);
};

const cell = (place) => `[data-answer="${place}"]`;
const widthOf = async (visit, selector) => (await visit.placesOf(selector))[0][2];

suite('The page holds still', (test) => {
  for (const options of [upright, sideways, { ...desktop, locale: 'es', hasTouch: true }]) {
    const size = Object.values(options.viewport).join('×');
    test(`in each game and its replay at ${size}`, options, async (visit) => {
      for (const [address, ...keys] of games) {
        await visit.follow(address);
        await visit.hasInView('.arena .picture', '.pad');
        const moves = keys.map((key) => () => visit.press(key));
        await visit.holdsStill('.arena .picture, .controls button', ...moves);
      }
      await visit.follow('cops?seed=7');
      await visit.press(...'nesonnesseonq');
      for (const part of ['Repetición', 'Revisión']) {
        await visit.tap(visit.button(part));
        await visit.sees('.count', '/');
        const next = async () => {
          const count = await visit.text('.count');
          await visit.press('ArrowRight');
          await visit.page.locator('.count', { hasNotText: count }).waitFor();
        };
        await visit.holdsStill('.arena .picture, .steps button', next, next);
      }
    });
  }

  const beforePage = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };
  test(
    'under a finger, even as a notice arrives',
    { ...upright, address: '#cops?seed=6', beforePage },
    async (visit) => {
      await visit.holdsStill('.pad button', ...times(2, touching(visit, '.pad button')));
      await visit.sees('.notice', 'bloqueado o lleno');
      await visit.sees('.playing .lines', /policía 2.*norte/i);
      await visit.tap(visit.button('Cerrar'));
      await visit.holdsStill('.switches button:visible', ...times(2, touching(visit, '.switches button')));
      await visit.follow('snakes?seed=1');
      await visit.holdsStill('.controls button', ...times(2, touching(visit, '.automatic')));
    },
  );

  for (const options of [upright, sideways]) {
    const size = Object.values(options.viewport).join('×');
    test(`in both editors at ${size}`, options, async (visit) => {
      await visit.follow('cops/odds?start=4,4+5,5+8,8');
      assert.ok((await widthOf(visit, cell('1,1'))) >= 30);
      const walls = ['1,2', '2,1', '3,3'].map((place) => editing(visit, cell(place)));
      await visit.holdsStill(
        `${cell('1,1')}, ${cell('8,8')}, .editor > :is(.tabs, .guide, .actions) button`,
        ...walls,
      );
      await visit.sees('.gist', 'está partido');
      await visit.hasInView('.gist');
      const changes = ['+ Fila', '+ Fila', 'Deshacer', 'Deshacer'].map((name) =>
        editing(visit, `.editor button:has-text("${name}")`),
      );
      await visit.holdsStill('.editor > :is(.actions, .guide) button', ...changes);

      await visit.follow('snakes/odds');
      const tool = touching(visit, '.editor .tabs button >> nth=2');
      const ladder = [touching(visit, cell(41)), editing(visit, cell(58))];
      await visit.holdsStill(`${cell(1)}, ${cell(64)}`, editing(visit, cell(49)), tool, ...ladder);
    });
  }

  test('in the forms', upright, async (visit) => {
    for (const [address, target] of [
      ['', '[name=shootout]'],
      ['snakes/odds?prizes=4,7', '[name=chain]'],
      ['penalties/simulation?games=100', 'form .primary'],
    ]) {
      if (address) await visit.follow(address);
      await visit.page.locator(target).evaluate((one) => one.scrollIntoView({ block: 'end' }));
      const press = async () => {
        await visit.touchInPlace(visit.page.locator(target));
        await visit.page.locator('.page:not([aria-busy=true], [data-standing=running])').waitFor();
      };
      await visit.holdsStill(target, press, press);
    }
  });
});

suite('A finger', (test) => {
  test('finds Play on the first screen', { ...smallPhone, locale: 'es' }, (visit) =>
    visit.hasInView('.game .primary'),
  );

  test(
    'scrolls over a map without painting it',
    { ...upright, address: '#cops/odds?map=plaza' },
    async (visit) => {
      await visit.swipe(await visit.middleOf('6,2'), await visit.middleOf('2,2'));
      await visit.page.waitForFunction(() => scrollY > 0);
      assert.equal(await visit.button('Deshacer').getAttribute('aria-disabled'), 'true');
      assert.match(visit.page.url(), /odds\?map=plaza$/);
    },
  );

  test('edits a large board in a close-up that it can move', upright, async (visit) => {
    const { page } = visit;
    await visit.follow('cops/odds?rows=40&cols=40&start=1,1+1,2+9,9');
    assert.ok((await widthOf(visit, cell('2,2'))) >= 28);
    await visit.sees('.gist', 'Puedes jugar este mapa');
    const down = editing(visit, '[aria-label="Ver más abajo"]');
    await visit.holdsStill('.pans button', down, down, editing(visit, cell('14,3')));
    assert.equal(new URLSearchParams(page.url().split('?')[1]).get('map').split('-')[13].indexOf('1'), 2);
    await editing(visit, '.close-up > :last-child')();
    assert.equal(await page.locator(`${cell('20,20')}, ${cell('21,21')}`).count(), 2);
    await visit.audit('map-large');

    await visit.follow('snakes/odds?squares=900&jumps=2:800');
    await visit.sees('.close-up > :first-child', '↑800');
    await editing(visit, cell(5))();
    assert.match(page.url(), /prizes=5&/);
    await visit.tap(visit.button('Escalera o serpiente'));
    await visit.tapBoard(4);
    await editing(visit, '[aria-label="Ver más arriba"]')();
    await editing(visit, cell(243))();
    assert.match(page.url(), /jumps=2:800,4:243&/);
    await visit.follow('snakes?squares=900&jumps=2:800&dice=2');
    await touching(visit, cell('throw'))();
    await visit.sees('.close-up > :first-child', /799.*801|801.*799/);
  });

  test(
    'gets large cells when the phone is turned',
    { ...upright, address: '#cops?seed=6' },
    async (visit) => {
      await visit.page.setViewportSize(sideways.viewport);
      await visit.page.waitForFunction(
        () => document.querySelector('[data-answer=north]').getBoundingClientRect().width >= 34,
      );
      await visit.audit('cops-sideways');
    },
  );
});
