// The lab's addresses: #lab, #lab/EXERCISE and #lab/EXERCISE/teacher, the last two with the exercise's settings.
// A teacher's own exercise is made at #lab/own, and is then an EXERCISE such as own-0123456789abcdef.
import type { Address } from '../src/address';
import { Failure, unpacked } from '../src/core';
import { el, fill } from '../src/dom';
import { cover } from '../src/home';
import type { Host, Screen } from '../src/screen';
import { verbatim } from '../src/words';
import { labAddress, roleLinks } from './frame';
import { inForce, keptSettings } from './in-force';
import { isUnstored, keptExercise, ownExercise } from './own/kept';
import { MakerScreen } from './own/maker';
import { Shelf, takeRecordFor } from './own/shelf';
import { ownWords } from './own/words';
import { takeDrops } from './picking';
import { setUpOf } from './protocol';
import type { Exercise } from './protocol';
import { StudentScreen } from './student/screen';
import { TeacherScreen } from './teacher/screen';
import { labWords } from './words';
import { LabWorker } from './workers';

function exerciseCard(host: Host, exercise: Exercise): HTMLElement {
  const game = host.catalogue.games.find(({ key }) => key === exercise.game);
  const settings = keptSettings(exercise.id) ?? {};
  const isUsual = Object.keys(settings).length === 0;
  return el(
    'section',
    { class: 'game card', 'data-game': exercise.game, 'aria-label': exercise.title },
    game ? cover(game) : el('div', { class: 'cover' }),
    el('h2', {}, exercise.title),
    el('p', { class: 'rules' }, labWords.tasks[exercise.key]),
    !isUsual &&
      el(
        'p',
        { class: 'in-force' },
        inForce(exercise, settings),
        verbatim(' '),
        el('a', { href: labAddress(exercise, 'student') }, labWords.toUsual),
      ),
    ...roleLinks(exercise, settings),
  );
}

function licences(): HTMLElement {
  const text = el('pre', { lang: 'en' });
  const details = el('details', { class: 'licences' }, el('summary', {}, labWords.licences), text);
  const load = async () => fill(text, verbatim(await (await unpacked('licences')).text()));
  details.addEventListener('toggle', () => void load(), { once: true });
  return details;
}

function chooser(host: Host, exercises: Exercise[], shelf: Shelf): Screen {
  const element = el(
    'div',
    { class: 'page lab-home', 'aria-busy': 'false' },
    el(
      'div',
      { class: 'welcome' },
      el('h1', { tabindex: '-1' }, labWords.lab),
      el('p', {}, labWords.tagline),
    ),
    shelf.element,
    el('div', { class: 'games' }, ...exercises.map((exercise) => exerciseCard(host, exercise))),
    el('p', { class: 'help' }, labWords.offline),
    licences(),
  );
  let drops: AbortController | undefined;
  return {
    element,
    title: labWords.lab,
    shown: () => (drops = takeDrops(element, (files) => shelf.openExercise(files))),
    close: () => drops?.abort(),
  };
}

export async function labScreen(host: Host, { page, settings }: Address): Promise<Screen> {
  const desk = new LabWorker('desk');
  try {
    const { exercises, own, limits } = await desk.call('catalogue', {});
    const isNamed = (one: Exercise, name: string) => one.name.en === name || one.name.es === name;
    if (isNamed(own, page)) return new MakerScreen(own);
    const [name, role = '', ...rest] = page.split('/');
    if (!name) return chooser(host, exercises, await Shelf.read(limits));
    const exercise = name.startsWith(`${own.key}-`)
      ? ownExercise(own, await keptExercise(name))
      : exercises.find((one) => isNamed(one, name));
    if (!exercise || !['', 'teacher', 'docente'].includes(role) || rest.length > 0)
      throw new Failure(labWords.noSuchExercise);
    const assignment = await desk.call('set', setUpOf(exercise, settings)).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      const field = exercise.fields.find(({ setting }) => setting === error.setting);
      throw new Failure(error.text, error.setting, field?.label);
    });
    const screen = role
      ? new TeacherScreen(host, exercise, assignment, takeRecordFor(exercise))
      : new StudentScreen(exercise, assignment, await desk.call('statement', {}));
    if (isUnstored(exercise.id))
      screen.element.prepend(el('p', { class: 'callout', role: 'status' }, ownWords.notKept));
    return screen;
  } finally {
    desk.stop();
  }
}
