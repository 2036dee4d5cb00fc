// The form beside an open class, which keeps its own settings until the teacher applies others.
import { formatAddress } from '../../src/address';
import { button, el, icon } from '../../src/dom';
import type { Form } from '../../src/form';
import type { Settings } from '../../src/protocol';
import { LabWorker } from '../workers';
import { withoutMain } from './open-class';
import type { OpenClass } from './open-class';
import { teacherWords } from './words';

const spelling = (settings: Settings) =>
  formatAddress({ game: '', page: '', settings: withoutMain(settings) });

export class ClassSettings {
  /** Goes under the form. */
  readonly element: HTMLElement;
  /** Goes beside the marks. */
  readonly reminder: HTMLElement;
  private readonly offer: HTMLElement;
  private readonly aboutMain = el('p', { class: 'help', hidden: '' }, teacherWords.mainIsForLater);
  private open?: OpenClass;
  /** The class's settings when they were last compared with the form. */
  private known: Settings = {};

  constructor(private readonly form: Form) {
    this.offer = el(
      'div',
      { class: 'callout', hidden: '' },
      el('p', {}, teacherWords.notApplied),
      el(
        'div',
        { class: 'actions' },
        button({ class: 'primary' }, () => void this.apply(), teacherWords.apply),
        button({}, () => void this.putBack(), icon('undo'), teacherWords.putBack),
      ),
    );
    // The buttons go once they are pressed, and a weight's field that had the focus would keep its text.
    this.offer.addEventListener('click', () => this.element.focus({ preventScroll: true }));
    this.element = el(
      'div',
      { class: 'class-settings', role: 'status', tabindex: '-1' },
      this.offer,
      this.aboutMain,
    );
    const goThere = () => this.offer.querySelector('button')?.focus();
    this.reminder = el(
      'div',
      { class: 'callout', hidden: '' },
      el('p', {}, teacherWords.otherSettings),
      button({}, goThere, icon('ArrowUp'), teacherWords.seeSettings),
    );
    form.onChange(() => this.compare());
  }

  /** Puts that class's settings in the form, unless the form is to keep what it holds. */
  async follow(open: OpenClass | undefined, keepsForm: boolean): Promise<void> {
    this.open = undefined;
    this.compare();
    if (open && !keepsForm) await this.show(open);
    this.open = open;
    this.known = open?.settings ?? {};
    this.compare();
  }

  /** Another tab may have changed the class's settings. The form goes along, unless it has changes of its own. */
  notice(): void {
    if (!this.open || this.open.settings === this.known) return;
    const inForm = spelling(this.form.settings);
    const isBehind = inForm === spelling(this.known) && inForm !== spelling(this.open.settings);
    this.known = this.open.settings;
    if (isBehind) void this.putBack();
    else this.compare();
  }

  private compare(): void {
    const [own, typed] = [this.open?.settings, this.form.settings];
    this.offer.hidden = this.reminder.hidden = !own || spelling(own) === spelling(typed);
    this.aboutMain.hidden = !own || own.main === typed.main;
  }

  private async show(open: OpenClass): Promise<void> {
    if (JSON.stringify(open.settings) === JSON.stringify(this.form.settings)) return;
    const desk = new LabWorker('desk');
    const setUp = { ...open.setUp, settings: open.settings };
    this.form.replace((await desk.call('set', setUp).finally(() => desk.stop())).values);
    if (spelling(open.settings) !== spelling(this.form.settings)) open.spell(this.form.settings);
  }

  private putBack(): Promise<void> {
    return this.follow(this.open, false).catch((error: unknown) => this.form.refuse(error));
  }

  private async apply(): Promise<void> {
    try {
      await this.open?.configure(this.form.settings);
      this.open?.run.start();
    } catch (error) {
      this.form.refuse(error);
    }
  }
}
