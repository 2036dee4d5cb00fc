// All that a review shows of one student, and the decision on them.
import { button, el, fill, icon } from '../../src/dom';
import { paragraph } from '../../src/report';
import type { Change, Review, Row } from '../protocol';
import { prose } from '../results';
import type { OpenClass } from '../teacher/open-class';
import { ask } from '../teacher/question';
import { Checks } from './checks';
import { explanations, verdictClass } from './explanations';
import { Fields } from './fields';
import { filesOf, Mending } from './mending';
import { waits } from './order';
import { Together } from './together';
import { Typed } from './typed';
import { reviewWords } from './words';

export class StudentReview {
  readonly element: HTMLElement;
  readonly decision: HTMLElement;
  readonly fields: Fields;
  readonly together: Together;
  readonly student: number;
  private readonly typed: Typed;
  private readonly mending: Mending;
  private readonly checks = new Checks((checks) => this.decide({ checks }));
  private readonly why = el('div', { class: 'why' });
  private readonly evidence = el('div', { class: 'evidence' });
  private readonly result = el('div', { class: 'result', role: 'status' });
  private readonly takeBack = button(
    { class: 'quiet' },
    () => void this.clear(),
    icon('undo'),
    reviewWords.takeBack,
  );
  private shownEvidence = '';

  constructor(
    private readonly open: OpenClass,
    private readonly row: Row,
    fellows: () => Row[],
    private readonly onError: (error: unknown) => void,
  ) {
    this.student = row.student;
    this.typed = new Typed(open, row);
    this.fields = new Fields(this.typed, onError);
    this.mending = new Mending(open, row.student, this.typed);
    this.together = new Together(fellows, (students) => this.giveTo(students), onError);
    const removal = button({ class: 'quiet' }, () => void this.remove(), icon('close'), reviewWords.remove);
    this.decision = el(
      'section',
      { class: 'decision', tabindex: '-1', 'aria-label': reviewWords.decision },
      this.result,
      this.together.element,
      this.checks.element,
      el('div', { class: 'tools' }, this.takeBack, removal),
    );
    const work = el(
      'section',
      { class: 'work', tabindex: '0', 'aria-label': reviewWords.work },
      this.why,
      this.mending.element,
      this.evidence,
    );
    this.element = el('div', { class: 'review-body' }, work, this.decision);
  }

  show(review: Review, row: Row): void {
    const { report, remarks, automatic, isOutdated } = review;
    const keep = async () => {
      await this.decide({});
      this.decision.focus({ preventScroll: true });
    };
    this.why.classList.toggle('callout', waits(row));
    fill(
      this.why,
      waits(row) && el('h3', {}, row.reason),
      ...remarks.map(paragraph),
      isOutdated && el('p', {}, reviewWords.outdated),
      isOutdated && button({}, () => void keep(), reviewWords.keepDecision),
    );
    fill(
      this.result,
      el('p', { class: verdictClass(report) }, report.mark),
      // Always a line, so that a decision does not move the checks under the pointer.
      el('p', {}, row.isDecided ? reviewWords.withoutYou(automatic.mark) : reviewWords.undecided),
      review.mark !== '' && el('p', { class: 'help' }, reviewWords.markCounts),
    );
    this.takeBack.hidden = !review.hasDecision;
    this.mending.show(review);
    this.showEvidence(review);
    this.checks.show(review);
    this.fields.show(review, row);
    this.together.show();
  }

  /** Saves what is typed. False if something was refused. */
  async save(): Promise<boolean> {
    return (await this.fields.saveAll()) && this.mending.save();
  }

  close(): void {
    this.mending.close();
  }

  /** Only if it has changed, so that a case that is being stepped through stays. */
  private showEvidence(review: Review): void {
    const { report, sample, remarks } = review;
    const unsaid = report.explanations.filter(
      ({ message, example }) => example.length > 0 || !remarks.some(({ en }) => en.includes(message.en)),
    );
    const shown = JSON.stringify([unsaid, sample]);
    if (shown === this.shownEvidence) return;
    this.shownEvidence = shown;
    const found = { explanations: unsaid, sources: filesOf(review) };
    fill(
      this.evidence,
      ...explanations(this.open, this.student, found, (place) => this.mending.program.goTo(place)),
      sample.length > 0 && el('h3', {}, reviewWords.sample),
      sample.length > 0 && prose(sample),
    );
  }

  private decide(change: Change): Promise<void> {
    return this.open.decide([this.student], change).catch(this.onError);
  }

  private async giveTo(students: number[]): Promise<boolean> {
    if (!(await this.fields.saveAll())) return false;
    const { checks, mark, comment } = await this.open.desk.call('review', { student: this.student });
    if (Object.keys(checks).length === 0 && !mark && !comment) return false;
    await this.open.decide(students, { checks, ...(mark && { mark }), ...(comment && { comment }) });
    return true;
  }

  private async clear(): Promise<void> {
    const question = reviewWords.takeBackFrom(this.row.name.en);
    if (
      !(await ask(this.decision, question, [reviewWords.takeBack], el('p', {}, reviewWords.aboutTakingBack)))
    )
      return;
    this.fields.discard();
    await this.decide({ clear: true });
    this.decision.focus({ preventScroll: true });
  }

  private async remove(): Promise<void> {
    const question = reviewWords.removeStudent(this.row.name.en);
    if (!(await ask(this.decision, question, [reviewWords.remove], el('p', {}, reviewWords.aboutRemoving))))
      return;
    this.typed.forget();
    await this.open.remove(this.student).catch(this.onError);
  }
}
