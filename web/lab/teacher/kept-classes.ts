// The list of an exercise's classes in this browser.
import { button, el, fill } from '../../src/dom';
import { dateOf, joined, verbatim, words } from '../../src/words';
import { card } from '../frame';
import { keptClasses } from './class-store';
import type { Heading } from './class-store';
import { ask } from './question';
import { teacherWords } from './words';

const figuresOf = ({ time, students, unmarked }: Heading) =>
  joined([dateOf(time), teacherWords.students(students), teacherWords.unmarked(unmarked)], ' · ');

export class KeptClasses {
  readonly element: HTMLElement;
  private readonly list = el('ul');
  private readonly openFigures = el('small');
  private shown = '';

  constructor(
    private readonly exercise: string,
    private readonly actions: { open(heading: Heading): void; delete(heading: Heading): void },
  ) {
    const help = el('p', { class: 'help' }, teacherWords.staysHere);
    this.element = card(
      'kept-classes',
      teacherWords.keptClasses,
      help,
      el('div', { class: 'kept' }, this.list),
    );
    this.element.tabIndex = -1;
  }

  /** `open` gives the class that is open once the storage has been read. */
  async show(open: () => Heading | undefined): Promise<void> {
    const all = await keptClasses(this.exercise);
    const present = open();
    if (present) this.showFigures(all.find(({ id }) => id === present.id) ?? present);
    // Drawing the same list again would take the focus from its buttons.
    const shown = JSON.stringify(all.map((one) => (one.id === present?.id ? one.id : one)));
    if (shown === this.shown) return;
    this.shown = shown;
    const hadFocus = this.list.contains(document.activeElement);
    const items = all.map((one) => this.item(one, one.id === present?.id));
    fill(this.list, ...(items.length > 0 ? items : [el('li', { class: 'help' }, teacherWords.noClasses)]));
    if (hadFocus) this.element.focus();
  }

  showFigures(open: Heading): void {
    fill(this.openFigures, figuresOf(open));
  }

  private item(heading: Heading, isOpen: boolean): HTMLElement {
    const remove = async () => {
      const warning = el('p', {}, teacherWords.aboutDeleting);
      if (await ask(this.element, teacherWords.deleteClass(heading.name), [words.delete], warning))
        this.actions.delete(heading);
    };
    return el(
      'li',
      { 'aria-current': String(isOpen) },
      el(
        'p',
        {},
        el('b', {}, verbatim(heading.name)),
        isOpen ? this.openFigures : el('small', {}, figuresOf(heading)),
      ),
      isOpen
        ? el('b', {}, teacherWords.isOpen)
        : button({}, () => this.actions.open(heading), teacherWords.open),
      button({ class: 'quiet' }, () => void remove(), words.delete),
    );
  }
}
