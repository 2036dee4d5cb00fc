// The student's program, and the teacher's copy of it in which a slip is mended.
import { Failure, failureOf } from '../../src/core';
import { button, el, fill, icon, reveal } from '../../src/dom';
import type { Text } from '../../src/protocol';
import { Cell } from '../cell';
import { Meter } from '../frame';
import type { Change, Place, Review, SourceFile } from '../protocol';
import { prose } from '../results';
import type { OpenClass } from '../teacher/open-class';
import { ask } from '../teacher/question';
import { labWords } from '../words';
import { explanations, verdictClass } from './explanations';
import { Program } from './program';
import type { Typed } from './typed';
import { reviewWords } from './words';

/** The sources, with those of `changed` in place of their namesakes. */
const overlaid = (sources: SourceFile[], changed: SourceFile[] = []) =>
  sources.map((file) => changed.find(({ name }) => name === file.name) ?? file);

/** The files that a review's explanations are about. */
export const filesOf = ({ report, mend }: Review) => overlaid(report.sources, mend?.files);

const blamedIn = ({ report }: Review) => report.explanations.find(({ place }) => place)?.place ?? undefined;

export class Mending {
  readonly element: HTMLElement;
  readonly program = new Program();
  private readonly heading = el('h3');
  private readonly tools = el('div', { class: 'mend-tools' });
  private readonly meter = new Meter(() => this.forgetTrial());
  private readonly trial = el('div', { class: 'trial' });
  private readonly problem = el('p', { class: 'problem', role: 'alert', id: 'mend-refusal' });
  private readonly deduction = el('input', { name: 'deduction', inputmode: 'decimal', autocomplete: 'off' });
  private review?: Review;
  private shown = '';
  private blamed?: Place;
  /** The files while the teacher edits them. */
  private copy?: SourceFile[];
  private cell?: Cell;

  constructor(
    private readonly open: OpenClass,
    private readonly student: number,
    private readonly typed: Typed,
  ) {
    const parts = [this.program.element, this.tools, this.meter.element, this.trial, this.problem];
    this.element = el('div', { class: 'mending' }, this.heading, ...parts);
    this.deduction.addEventListener('change', () => {
      if (!this.copy) void this.decide({ mend: { deduction: this.deduction.value } });
    });
  }

  show(review: Review): void {
    const shown = JSON.stringify([review.report.sources, review.mend?.files, review.mendable]);
    this.review = review;
    if (!this.copy && this.deduction !== document.activeElement)
      this.deduction.value = review.mend?.deduction ?? '';
    // A line stays marked once its check is settled.
    const blamed = blamedIn(review) ?? (shown === this.shown ? this.blamed : undefined);
    if (shown === this.shown && blamed?.line === this.blamed?.line) return;
    this.shown = shown;
    this.blamed = blamed;
    this.copy = this.typedCopy(review);
    this.draw(review);
  }

  /** False if the deduction was refused. */
  async save(): Promise<boolean> {
    const [taken, deduction] = [this.review?.mend, this.deduction.value];
    return (
      !taken || Boolean(this.copy) || deduction === taken.deduction || this.decide({ mend: { deduction } })
    );
  }

  close(): void {
    this.cell?.stop();
    this.program.close();
  }

  private keepCopy({ report }: Review, files: SourceFile[]): void {
    this.typed.set('copy', `${JSON.stringify(report.sources)}\n${JSON.stringify(files)}`);
  }

  /** A copy of work that has been replaced since is of no use. */
  private typedCopy({ report }: Review): SourceFile[] | undefined {
    const [of, copy] = (this.typed.get('copy') ?? '').split('\n');
    return copy && of === JSON.stringify(report.sources) ? (JSON.parse(copy) as SourceFile[]) : undefined;
  }

  private draw(review: Review): void {
    const { copy } = this;
    const { mend, mendable, report } = review;
    const hadFocus = this.element.contains(document.activeElement);
    const onEdit = (files: SourceFile[]) => {
      this.copy = files;
      this.keepCopy(review, files);
      this.forgetTrial();
    };
    const check = () => void this.check(review);
    const edit = (label: Text) =>
      mendable.length > 0 && button({}, () => this.edit(review), icon('pencil'), label);
    this.forgetTrial();
    this.element.hidden = report.sources.length === 0;
    fill(this.heading, copy ? reviewWords.yourCopy : mend ? reviewWords.mendedCopy : reviewWords.theProgram);
    this.program.show(
      copy ?? filesOf(review),
      this.blamed,
      copy && { names: mendable, onEdit, onCheck: check },
    );
    if (copy) {
      fill(
        this.tools,
        button({ class: 'primary' }, check, icon('play'), reviewWords.checkCopy),
        button({}, () => void this.discard(), reviewWords.discardCopy),
        el('p', { class: 'help for-keys' }, labWords.editorKeys(reviewWords.checkCopy)),
      );
    } else if (mend) {
      const takeBack = button({}, () => void this.takeBack(review), icon('undo'), reviewWords.takeMendBack);
      fill(this.tools, prose(mend.change), this.deductionField(), edit(reviewWords.editCopy), takeBack);
    } else {
      fill(this.tools, edit(reviewWords.mend));
    }
    if (hadFocus) this.tools.querySelector('button')?.focus();
  }

  private deductionField(): HTMLElement {
    return el('label', { class: 'field' }, el('span', {}, reviewWords.deduction), this.deduction);
  }

  private edit(review: Review): void {
    this.copy = filesOf(review);
    this.draw(review);
    this.program.goTo();
  }

  private endCopy(): void {
    this.copy = undefined;
    this.typed.set('copy', undefined);
    if (this.review) this.draw(this.review);
  }

  private async discard(): Promise<void> {
    const isEdited = this.typed.get('copy') !== undefined;
    if (!isEdited || (await ask(this.element, reviewWords.discardEdits, [reviewWords.discardCopy])))
      this.endCopy();
  }

  /** The copy stays in the editor, in case that was a slip. */
  private async takeBack(review: Review): Promise<void> {
    this.keepCopy(review, filesOf(review));
    await this.decide({ mend: null });
  }

  private forgetTrial(): void {
    this.cell?.stop();
    this.cell = undefined;
    this.meter.hide();
    fill(this.trial);
    fill(this.problem);
  }

  private async check({ mendable }: Review): Promise<void> {
    const { desk, setUp } = this.open;
    this.forgetTrial();
    const cell: Cell = new Cell(desk, (doing, share) => cell === this.cell && this.meter.show(doing, share));
    this.cell = cell;
    this.meter.show(labWords.reading);
    reveal(this.meter.element);
    try {
      const files = (this.copy ?? []).filter(({ name }) => mendable.includes(name));
      const { student, isUnchecked } = await desk.call('tryMend', { student: this.student, files });
      if (isUnchecked) await cell.examine(setUp, student);
      const found = await desk.call('review', { student });
      if (cell === this.cell) this.showTrial(student, found);
    } catch (error) {
      if (cell === this.cell) fill(this.problem, failureOf(error)?.text);
    }
    if (cell === this.cell) this.meter.hide();
  }

  private showTrial(standIn: number, { report }: Review): void {
    const take = async () => {
      // A mark that was typed earlier would hide the copy's result.
      if (await this.decide({ mend: { deduction: this.deduction.value.trim() || '0', standIn }, mark: '' }))
        this.endCopy();
    };
    const form = el(
      'form',
      { class: 'mend-tools' },
      this.deductionField(),
      el('button', { class: 'primary' }, reviewWords.takeResult),
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      void take();
    });
    const verdict = el(
      'p',
      { class: verdictClass(report), tabindex: '-1' },
      reviewWords.copyGets(report.mark),
    );
    const goTo = (place: Place) => this.program.goTo(place);
    fill(this.trial, verdict, form, ...explanations(this.open, standIn, report, goTo));
    verdict.focus({ preventScroll: true });
    reveal(form);
  }

  private async decide(change: Change): Promise<boolean> {
    fill(this.problem);
    this.deduction.removeAttribute('aria-invalid');
    try {
      await this.open.decide([this.student], change);
      return true;
    } catch (error) {
      fill(this.problem, failureOf(error)?.text);
      if (error instanceof Failure && error.setting === 'deduction') {
        this.deduction.setAttribute('aria-invalid', 'true');
        this.deduction.setAttribute('aria-describedby', this.problem.id);
        reveal(this.problem);
        this.deduction.focus();
      }
      return false;
    }
  }
}
