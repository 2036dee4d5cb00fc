// The two ways in which a teacher's own exercise reaches the students: its file, or a copy of the lab.
import { button, el, icon } from '../../src/dom';
import { download, fileName } from '../../src/files';
import { read } from '../../src/language';
import type { Settings } from '../../src/protocol';
import { joined } from '../../src/words';
import { labAddress } from '../frame';
import { setUpOf } from '../protocol';
import type { Exercise } from '../protocol';
import { labWords } from '../words';
import { LabWorker } from '../workers';
import { keepExercise } from './kept';
import { labWith } from './lab-copy';
import { ownWords } from './words';

export class Handover {
  readonly element: HTMLElement;

  constructor(
    private readonly exercise: Exercise,
    private readonly settings: () => Settings,
    onProblem: (error: unknown) => void,
  ) {
    const saving = (isLab: boolean) => () => void this.save(isLab).catch(onProblem);
    this.element = el(
      'div',
      { class: 'actions handover' },
      button({ class: 'primary' }, saving(false), icon('download'), ownWords.downloadExercise),
      button({}, saving(true), icon('download'), ownWords.downloadLab),
    );
  }

  private async save(isLab: boolean): Promise<void> {
    const { exercise } = this;
    const settings = this.settings();
    const desk = new LabWorker('desk');
    const { file } = await desk.send('exerciseFile', setUpOf(exercise, settings)).finally(() => desk.stop());
    // The class will be marked with what the students were given.
    await keepExercise({ ...exercise, settings });
    if (!isLab) return download(`${read(exercise.name)}.json`, file);
    const name = fileName(read(joined([labWords.labShort, exercise.name])));
    download(`${name}.html`, await labWith(file, labAddress(exercise, 'student', settings)));
  }
}
