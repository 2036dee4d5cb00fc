// The teacher's screen: the exercise's settings, what to hand out, and the class.
import { button, el, fill, icon } from '../../src/dom';
import { download, fileName } from '../../src/files';
import { Form } from '../../src/form';
import { language, read } from '../../src/language';
import type { Text } from '../../src/protocol';
import type { Host, Screen } from '../../src/screen';
import { LinkSharer } from '../../src/share';
import { joined, words } from '../../src/words';
import { card, labAddress, LabPage, Meter } from '../frame';
import { Handover } from '../own/handover';
import { ownWords } from '../own/words';
import { takeDrops } from '../picking';
import { setUpOf } from '../protocol';
import type { Assignment, Criterion, Exercise, NamedBlob, SetUp } from '../protocol';
import { labWords } from '../words';
import { LabWorker } from '../workers';
import { ClassView } from './class-view';
import { teacherWords } from './words';

const typingPause = 300;

/** A field for each check's weight. They all write the one setting that the command line and links have. */
class Weights {
  readonly element = el('ul', { class: 'weights' });
  private rows: { criterion: Criterion; input: HTMLInputElement; points: HTMLElement }[] = [];

  constructor(private readonly onChange: (weights: string) => void) {}

  show(criteria: Criterion[]): void {
    const rules = (all: Criterion[]) => JSON.stringify(all.map(({ rule, usual }) => [rule, usual]));
    if (rules(criteria) !== rules(this.rows.map(({ criterion }) => criterion))) this.make(criteria);
    criteria.forEach(({ weight, points }, place) => {
      const row = this.rows[place];
      if (!row) return;
      if (row.input !== document.activeElement) row.input.value = shown(weight);
      fill(row.points, teacherWords.worth(points));
    });
  }

  private make(criteria: Criterion[]): void {
    this.rows = criteria.map((criterion) => {
      const input = el('input', {
        inputmode: 'decimal',
        autocomplete: 'off',
        'aria-label': teacherWords.weightOf(criterion.name),
      });
      input.addEventListener('input', () => this.onChange(this.setting()));
      return { criterion, input, points: el('span', { class: 'points' }) };
    });
    const items = this.rows.map(({ criterion: { name, rule }, input, points }) =>
      el('li', {}, el('span', {}, el('b', {}, name), el('small', {}, rule)), input, points),
    );
    fill(this.element, ...items);
  }

  private setting(): string {
    return this.rows
      .map(({ criterion, input }) => ({ criterion, typed: input.value.trim().replace(',', '.') }))
      .filter(({ criterion, typed }) => typed !== '' && typed !== shown(criterion.usual))
      .map(({ criterion, typed }) => `${criterion.name.en}=${typed}`)
      .join(',');
  }
}

const shown = (weight: number) => String(Math.round(weight * 100) / 100);

export class TeacherScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly frame: LabPage;
  private readonly form: Form;
  private readonly weights = new Weights((weights) => this.form.amend({ weights }));
  private readonly sharer: LinkSharer;
  private readonly handover?: Handover;
  private readonly meter = new Meter(() => this.printer?.stop());
  private readonly classView: ClassView;
  private desk = new LabWorker('desk');
  private printer?: LabWorker;
  private drops?: AbortController;
  private timer = 0;

  /** `record` is opened once the screen shows. */
  constructor(
    private readonly host: Host,
    private readonly exercise: Exercise,
    { values, criteria }: Assignment,
    private readonly record?: NamedBlob,
  ) {
    this.title = joined([exercise.title, labWords.roles.teacher], ': ');
    this.form = new Form(`lab-${exercise.id}`, exercise.fields, values, () => void this.update());
    this.form.onChange(() => {
      clearTimeout(this.timer);
      this.element.setAttribute('aria-busy', 'true');
      this.timer = setTimeout(() => void this.update(), typingPause);
    });
    this.weights.show(criteria);
    this.sharer = new LinkSharer(() => [
      labAddress(exercise, 'student', this.form.settings),
      teacherWords.linkPromise,
    ]);
    this.sharer.button.className = 'primary';
    this.classView = new ClassView(exercise, this.form);
    // A link cannot carry a teacher's own exercise, so that goes to the students as a file.
    if (exercise.definition !== undefined) {
      const refuse = (error: unknown) => this.form.refuse(error);
      this.handover = new Handover(exercise, () => this.form.settings, refuse);
    }
    const page = (label: Text, isKey: boolean) =>
      button({}, () => void this.print(isKey), icon('download'), label);
    const handOut = card(
      'hand-out',
      teacherWords.handOut,
      el('p', { class: 'help' }, this.handover ? ownWords.aboutHandOut : teacherWords.aboutHandOut),
      this.handover?.element,
      el(
        'div',
        { class: 'actions' },
        !this.handover && this.sharer.button,
        page(teacherWords.handout, false),
        page(teacherWords.key, true),
      ),
      this.sharer.place,
      this.meter.element,
    );
    const weights = el('details', {}, el('summary', {}, teacherWords.weights), this.weights.element);
    const columns = el(
      'div',
      { class: 'columns' },
      card('set-up', teacherWords.setUp, this.form.element, weights, this.classView.classSettings.element),
      el('div', { class: 'column' }, handOut, this.classView.kept.element),
    );
    this.frame = new LabPage(exercise, 'teacher', columns, this.classView.element);
    this.frame.carry(this.form.settings);
    this.element = this.frame.element;
  }

  shown(): void {
    this.classView.shown();
    if (this.record) this.classView.take([this.record]);
    this.drops = takeDrops(this.element, (files) => this.classView.take(files));
  }

  close(): void {
    clearTimeout(this.timer);
    this.drops?.abort();
    this.desk.stop();
    this.printer?.stop();
    this.classView.close();
  }

  private setUp(): SetUp {
    return setUpOf(this.exercise, this.form.settings);
  }

  private async update(): Promise<void> {
    if (this.desk.isBusy) {
      this.desk.stop();
      this.desk = new LabWorker('desk');
    }
    const setUp = this.setUp();
    this.sharer.clear();
    try {
      this.weights.show((await this.desk.call('set', setUp)).criteria);
      this.sharer.button.setAttribute('aria-disabled', 'false');
      this.frame.carry(setUp.settings);
      this.host.setAddress(labAddress(this.exercise, 'teacher', setUp.settings));
    } catch (error) {
      if (!this.form.showProblem(error)) return;
      this.sharer.button.setAttribute('aria-disabled', 'true');
    }
    this.element.setAttribute('aria-busy', 'false');
  }

  private async print(isKey: boolean): Promise<void> {
    this.printer?.stop();
    const printer = (this.printer = new LabWorker('desk'));
    printer.onNews = (share) => this.meter.show(words.working, share);
    this.meter.show(words.working);
    try {
      await printer.call('set', this.setUp());
      const { file } = await printer.send('handout', { language: language(), isKey });
      const name = joined([teacherWords.fileNames[isKey ? 'key' : 'handout'], this.exercise.name]);
      download(`${fileName(read(name))}.html`, file);
    } catch (error) {
      this.form.refuse(error);
    } finally {
      printer.stop();
      if (printer === this.printer) this.meter.hide();
    }
  }
}
