// The part of the lab's first screen that is for teachers' own exercises: to open one, to make one, and those kept.
import { formatAddress } from '../../src/address';
import { Failure } from '../../src/core';
import { button, el, fill, icon } from '../../src/dom';
import { notifyOf } from '../../src/notices';
import { words } from '../../src/words';
import { Drafts } from '../drafts';
import { card, labAddress, roleLinks } from '../frame';
import { forgetSettings, keptSettings } from '../in-force';
import { picker } from '../picking';
import type { Exercise, FiledExercise, Limits, NamedBlob } from '../protocol';
import { deleteClassesOf } from '../teacher/classroom';
import { ask } from '../teacher/question';
import { teacherWords } from '../teacher/words';
import { LabWorker } from '../workers';
import { forgetExercise, keepExercise, keptExercises } from './kept';
import type { ListedExercise } from './kept';
import { ownWords } from './words';

/** A record that was opened here, on its way to the teacher's screen of its exercise. */
let travelling: { exercise: string; record: NamedBlob } | undefined;

export function takeRecordFor({ id }: Exercise): NamedBlob | undefined {
  const record = travelling?.exercise === id ? travelling.record : undefined;
  travelling = undefined;
  return record;
}

async function exerciseIn(blob: Blob, call: 'readExercise' | 'exerciseOfRecord', mostBytes: number) {
  if (blob.size > mostBytes) throw new Failure(words.tooLarge(mostBytes));
  const desk = new LabWorker('desk');
  const exercise = await desk.call(call, {}, blob).finally(() => desk.stop());
  if (exercise.definition !== undefined) await keepExercise(exercise);
  return exercise;
}

export class Shelf {
  readonly element: HTMLElement;
  private readonly list = el('ul');

  private constructor(private readonly limits: Limits) {
    const json = { accept: '.json' };
    const maker = formatAddress({ game: 'lab', page: 'own', settings: {} });
    this.element = card(
      'own-exercises',
      ownWords.shelf,
      el('p', { class: 'help' }, ownWords.aboutShelf),
      el('div', { class: 'kept' }, this.list),
      el(
        'div',
        { class: 'actions' },
        picker({}, ownWords.openExercise, json, (files) => this.openExercise(files)),
        el('a', { class: 'button', href: maker }, icon('pencil'), ownWords.makeOne),
        picker({ class: 'quiet' }, teacherWords.openRecord, json, (files) => this.openRecord(files)),
      ),
    );
    this.element.tabIndex = -1;
  }

  static async read(limits: Limits): Promise<Shelf> {
    const shelf = new Shelf(limits);
    await shelf.show();
    return shelf;
  }

  openExercise([file]: NamedBlob[]): void {
    if (!file) return;
    exerciseIn(file.blob, 'readExercise', this.limits.exerciseBytes).then(
      (exercise) => location.assign(labAddress(exercise, 'student', exercise.settings)),
      (error: unknown) => notifyOf(error, words.badFile(file.path)),
    );
  }

  private openRecord([record]: NamedBlob[]): void {
    if (!record) return;
    exerciseIn(record.blob, 'exerciseOfRecord', this.limits.recordBytes).then(
      (exercise) => {
        travelling = { exercise: exercise.id, record };
        location.assign(labAddress(exercise, 'teacher'));
      },
      (error: unknown) => notifyOf(error, words.badFile(record.path)),
    );
  }

  private async show(): Promise<void> {
    fill(this.list, ...(await keptExercises()).map((one) => this.item(one)));
  }

  private item(exercise: ListedExercise): HTMLElement {
    const { title, time } = exercise;
    const settings = keptSettings(exercise.id) ?? exercise.settings;
    return el(
      'li',
      {},
      el('p', {}, el('b', {}, title), el('small', {}, ownWords.origin(time))),
      el(
        'div',
        { class: 'actions' },
        ...roleLinks(exercise, settings),
        time !== undefined &&
          button({ class: 'quiet' }, () => void this.delete(exercise).catch(notifyOf), words.delete),
      ),
    );
  }

  private async delete({ id, title }: FiledExercise): Promise<void> {
    const warning = el('p', {}, ownWords.aboutDeleting);
    if (!(await ask(this.element, teacherWords.deleteClass(title.en), [words.delete], warning))) return;
    await deleteClassesOf(id);
    new Drafts(id).forget();
    forgetSettings(id);
    await forgetExercise(id);
    await this.show();
    this.element.focus();
  }
}
