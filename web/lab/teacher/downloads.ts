// What the teacher takes away, and what to know before that.
import { button, el, fill, icon } from '../../src/dom';
import { download, fileName } from '../../src/files';
import { language, read } from '../../src/language';
import type { Text } from '../../src/protocol';
import { joined } from '../../src/words';
import { waits } from '../review/order';
import type { OpenClass } from './open-class';
import { teacherWords } from './words';

export class Downloads {
  readonly element: HTMLElement;
  private readonly standing = el('p');
  private readonly review: HTMLElement;
  private readonly marks = el('span');
  private readonly buttons: HTMLElement;
  private readonly comma = el('input', { type: 'checkbox' });
  private readonly commaField = toggle(teacherWords.decimalComma, this.comma);
  private readonly kept = el('p');
  private readonly replace = el('input', { type: 'checkbox' });
  private readonly keptField = el(
    'div',
    { class: 'kept-marks' },
    this.kept,
    toggle(teacherWords.replaceMarks, this.replace),
  );

  /** `attempt` shows an action's failure. */
  constructor(
    private readonly open: OpenClass,
    private readonly exercise: Text,
    private readonly attempt: (action: () => Promise<void>) => void,
    onReview: () => void,
  ) {
    this.comma.checked = (1.5).toLocaleString(navigator.language).includes(',');
    this.replace.addEventListener('change', () => {
      const replacesMarks = this.replace.checked;
      attempt(() => open.use(open.worksheet && { ...open.worksheet, replacesMarks }));
    });
    this.review = button({}, onReview);
    const saving = (what: 'marks' | 'feedback') => () => attempt(() => this.save(what));
    this.buttons = el(
      'div',
      { class: 'downloads' },
      button({ class: 'primary' }, saving('marks'), icon('download'), this.marks),
      button({}, saving('feedback'), icon('download'), teacherWords.downloadFeedback),
      this.recordButton(),
      this.commaField,
    );
    const standing = el('div', { class: 'standing' }, this.standing, this.review);
    this.element = el('div', { class: 'finishing' }, standing, this.keptField, this.buttons);
  }

  recordButton(): HTMLElement {
    const save = async () => download(this.nameOf('record', 'json'), await this.open.record());
    return button({}, () => this.attempt(save), icon('download'), teacherWords.downloadRecord);
  }

  show(): void {
    const { open } = this;
    const { isRunning } = open.run;
    const unmarked = open.count((row) => !row.isMarked);
    const toLookAt = open.count((row) => row.isMarked && waits(row));
    const waiting = open.count(waits);
    fill(
      this.standing,
      joined([
        unmarked > 0 ? teacherWords.stillUnmarked(unmarked) : teacherWords.allMarked,
        ...(toLookAt > 0 ? [teacherWords.needAnotherLook(toLookAt)] : []),
      ]),
    );
    this.standing.classList.toggle('warning', unmarked + toLookAt > 0);
    fill(
      this.review,
      icon('pencil'),
      waiting > 0 ? teacherWords.reviewWaiting(waiting) : teacherWords.reviewAll,
    );
    this.review.classList.toggle('primary', waiting > 0);
    this.element.hidden = open.rows.size === 0;
    this.buttons.hidden = isRunning;
    fill(this.marks, open.worksheet ? teacherWords.downloadWorksheet : teacherWords.downloadMarks);
    this.commaField.hidden = open.worksheet !== undefined;
    this.replace.checked = open.worksheet?.replacesMarks ?? false;
    this.keptField.hidden = isRunning || (open.keptMarks === 0 && !this.replace.checked);
    fill(
      this.kept,
      this.replace.checked ? teacherWords.marksReplaced : teacherWords.marksKept(open.keptMarks),
    );
  }

  private nameOf(what: keyof typeof teacherWords.fileNames, extension: string): string {
    return `${fileName(read(joined([teacherWords.fileNames[what], this.exercise])))}.${extension}`;
  }

  private async save(what: 'marks' | 'feedback'): Promise<void> {
    await this.open.save();
    const request = { language: language(), decimalComma: this.comma.checked };
    const { file } = await this.open.desk.send(what === 'marks' ? 'marks' : 'feedbackZip', request);
    download(this.nameOf(what, what === 'marks' ? 'csv' : 'zip'), file);
  }
}

function toggle(label: Text, input: HTMLElement): HTMLElement {
  return el('label', { class: 'field toggle' }, el('span', {}, label), input);
}
