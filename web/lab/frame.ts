// What the student's screen and the teacher's have in common.
import { formatAddress } from '../src/address';
import { button, el, fill, icon } from '../src/dom';
import type { Child } from '../src/dom';
import type { Settings, Text } from '../src/protocol';
import { words } from '../src/words';
import { inForce, keepSettings } from './in-force';
import type { Exercise } from './protocol';
import { labWords } from './words';

export type Role = 'student' | 'teacher';

export function labAddress({ id }: Pick<Exercise, 'id'>, role: Role, settings: Settings = {}): string {
  return formatAddress({ game: 'lab', page: role === 'teacher' ? `${id}/teacher` : id, settings });
}

/** The two ways into an exercise. */
export function roleLinks(exercise: Pick<Exercise, 'id'>, settings?: Settings): HTMLElement[] {
  const link = (role: Role, kind: string) =>
    el('a', { class: kind, href: labAddress(exercise, role, settings) }, labWords.roles[role]);
  return [link('student', 'button primary'), link('teacher', 'button')];
}

export class LabPage {
  readonly element: HTMLElement;
  private readonly links: [Role, HTMLAnchorElement][];
  private readonly rules = el('p', { class: 'in-force' });

  constructor(
    private readonly exercise: Exercise,
    present: Role,
    ...body: Child[]
  ) {
    this.links = (['student', 'teacher'] as const).map((role) => [
      role,
      el('a', { 'aria-current': role === present ? 'page' : 'false' }, labWords.roles[role]),
    ]);
    const top = el(
      'div',
      { class: 'page-top' },
      el('h1', { tabindex: '-1' }, exercise.title),
      el('nav', { class: 'tabs', 'aria-label': labWords.lab }, ...this.links.map(([, link]) => link)),
    );
    this.element = el(
      'div',
      { class: 'page lab', 'data-game': exercise.game, 'aria-busy': 'false' },
      top,
      this.rules,
      ...body,
    );
  }

  /** Shows the settings, keeps them, and puts them in the links to the student's and the teacher's screens. */
  carry(settings: Settings): void {
    keepSettings(this.exercise.id, settings);
    fill(this.rules, inForce(this.exercise, settings));
    for (const [role, link] of this.links) link.href = labAddress(this.exercise, role, settings);
  }
}

/** A progress bar, with a caption and a Stop button. */
export class Meter {
  readonly element: HTMLElement;
  private readonly bar = el('progress', { 'aria-label': labWords.progress });
  private readonly doing = el('p', { role: 'status' });
  private shown?: Text;

  constructor(onStop: () => void) {
    const stop = button({}, onStop, icon('close'), words.stop);
    this.element = el('div', { class: 'lab-meter', hidden: '' }, el('div', {}, this.doing, this.bar), stop);
  }

  show(doing: Text, share?: number): void {
    this.element.hidden = false;
    if (doing.en !== this.shown?.en) fill(this.doing, (this.shown = doing));
    if (share === undefined) this.bar.removeAttribute('value');
    else this.bar.value = share;
  }

  hide(): void {
    this.element.hidden = true;
  }
}

export function card(name: string, heading: Text, ...body: Child[]): HTMLElement {
  return el('section', { class: `card ${name}`, 'aria-label': heading }, el('h2', {}, heading), ...body);
}
