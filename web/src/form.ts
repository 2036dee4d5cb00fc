import type { BoardKeeper } from './board-keeper';
import { BoardList } from './board-list';
import { failureOf } from './core';
import type { Failure } from './core';
import { button, el, fill, icon, reveal } from './dom';
import { boardFieldOf, completed, hiddenKeys, settingsOf } from './fields';
import type { Field, Settings, Text } from './protocol';
import { words } from './words';

interface Entry {
  field: Field;
  row: HTMLElement;
  input: HTMLInputElement | HTMLSelectElement;
}

/** What Undo goes back to. */
interface Step {
  values: Settings;
  /** Set if the step went over to another board, instead of changing the one that it had. */
  left?: { id?: string };
}

export interface Change {
  before: Settings;
  /** False if the form went over to another board. */
  isEdit: boolean;
  /** For a keystroke in a text field, after which more may follow: the field, and the values before the first. */
  typed?: { setting: string; from: Settings };
}

function inputFor({ kind, setting, choices }: Field): Entry['input'] {
  if (kind === 'choice')
    return el(
      'select',
      { name: setting },
      ...choices.map(({ value, label }) => el('option', { value }, label)),
    );
  if (kind === 'toggle') return el('input', { name: setting, type: 'checkbox' });
  // Plain text, so that whatever was typed reaches the core, which says what is wrong with it.
  return el('input', {
    name: setting,
    autocomplete: 'off',
    spellcheck: 'false',
    inputmode: kind === 'number' ? 'numeric' : 'text',
  });
}

function isToggle(input: Entry['input']): input is HTMLInputElement {
  return input.type === 'checkbox';
}

function valueOf(input: Entry['input']): string {
  return isToggle(input) ? (input.checked ? '1' : '') : input.value.trim();
}

/** The fields of some settings. Every change can be undone. */
export class Form {
  readonly element: HTMLFormElement;
  private readonly entries: Entry[];
  private readonly boards?: BoardList;
  private readonly problem: HTMLElement;
  private readonly replaced = el('p', { class: 'replaced', role: 'status' });
  private readonly more = el('details');
  private readonly listeners: ((change: Change) => void)[] = [];
  private readonly past: Step[] = [];
  private present: Settings;
  /** The letters typed into one field are one step to undo. */
  private typed?: Change['typed'];

  constructor(
    name: string,
    protected readonly fields: Field[],
    values: Settings,
    onSubmit: () => void,
    actions: HTMLElement[] = [],
    readonly keeper?: BoardKeeper,
  ) {
    this.problem = el('p', { class: 'problem', role: 'alert', id: `${name}-problem` });
    this.entries = fields.map((field) => {
      const input = inputFor(field);
      input.addEventListener('input', () => this.take(field, valueOf(input)));
      return {
        field,
        input,
        row: el('label', { class: `field ${field.kind}` }, el('span', {}, field.label), input),
      };
    });
    const boardField = boardFieldOf(fields);
    const list = this.entries.find(({ field }) => field === boardField)?.input;
    if (boardField && list instanceof HTMLSelectElement)
      this.boards = new BoardList(boardField, list, keeper);
    const rows = (main: boolean) =>
      this.entries.filter(({ field }) => field.main === main).map(({ row }) => row);
    const reset = button({ class: 'quiet reset' }, () => this.reset(), words.reset);
    const summary = el('summary', {}, words.moreSettings);
    fill(this.more, summary, el('div', { class: 'fields' }, ...rows(false)), reset);
    this.element = el(
      'form',
      {},
      el('div', { class: 'fields' }, ...rows(true)),
      rows(false).length > 0 ? this.more : reset,
      this.replaced,
      this.problem,
      actions.length > 0 && el('div', { class: 'actions' }, ...actions),
    );
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      onSubmit();
    });
    this.present = completed(fields, values);
    keeper?.onChange(() => this.boards?.show(this.present));
    this.write();
    // The list already names a kept board, so its parts are no reason to open the rest.
    const told = keeper?.board ? (boardField?.board.keys ?? []) : [];
    const { settings } = this;
    this.more.open = fields.some(
      ({ main, setting }) => !main && setting in settings && !told.includes(setting),
    );
  }

  get values(): Settings {
    return this.present;
  }

  get settings(): Settings {
    return settingsOf(this.fields, this.present);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  onChange(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  set(values: Settings): void {
    this.typed = undefined;
    this.past.push({ values: this.present });
    this.amend(values);
  }

  /** Like `set`, but adds no step to undo. */
  amend(values: Settings): void {
    this.become(completed(this.fields, { ...this.present, ...values }), true);
  }

  /** Like `set`, but goes over to another board, and leaves the present one as it is. `id` is that of a kept one. */
  choose(values: Settings, id?: string): void {
    this.past.push({ values: this.present, left: { id: this.keeper?.board?.id } });
    this.goOver({ ...this.present, ...values }, id);
  }

  /** Like `choose`, but the fields that `values` leaves out get their defaults. */
  replace(values: Settings): void {
    this.choose(completed(this.fields, values));
  }

  undo(): void {
    const step = this.past.pop();
    this.typed = undefined;
    if (step?.left) this.goOver(step.values, step.left.id);
    else if (step) this.amend(step.values);
  }

  offerUndo(note: Text): void {
    const undo = button({ class: 'quiet' }, () => this.undo(), icon('undo'), words.undo);
    fill(this.replaced, note, undo);
  }

  showProblem(error: unknown): Failure | undefined {
    const failure = failureOf(error);
    if (!failure) return undefined;
    const entry = this.entries.find(({ field }) => field.setting === failure.setting);
    fill(this.problem, entry && el('b', {}, failure.field), failure.text);
    entry?.input.setAttribute('aria-invalid', 'true');
    entry?.input.setAttribute('aria-describedby', this.problem.id);
    if (entry && !entry.field.main) this.more.open = true;
    return failure;
  }

  /** Shows the problem and moves the focus to its field, for when the form was submitted. */
  refuse(error: unknown): void {
    if (!this.showProblem(error)) return;
    this.element.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    reveal(this.problem);
  }

  private take({ setting, kind, board, outdates }: Field, value: string): void {
    const emptied = Object.fromEntries(outdates.map((key) => [key, '']));
    const picked = board && this.boards?.picked;
    if (picked) return this.choose({ ...emptied, ...picked.values }, picked.id);
    if (kind === 'choice' || kind === 'toggle') return this.set({ ...emptied, [setting]: value });
    if (this.typed?.setting !== setting) {
      this.past.push({ values: this.present });
      this.typed = { setting, from: this.present };
    }
    this.amend({ ...emptied, [setting]: value });
  }

  private reset(): void {
    this.replace({});
    this.offerUndo(words.settingsReset);
  }

  private goOver(values: Settings, id?: string): void {
    const after = completed(this.fields, values);
    this.typed = undefined;
    this.keeper?.choose(after, id);
    this.become(after, false);
  }

  private become(after: Settings, isEdit: boolean): void {
    const before = this.present;
    this.present = after;
    this.write();
    fill(this.replaced);
    fill(this.problem);
    for (const { input } of this.entries) input.removeAttribute('aria-invalid');
    for (const listener of this.listeners) listener({ before, isEdit, typed: this.typed });
  }

  private write(): void {
    const hidden = hiddenKeys(this.fields, this.present);
    for (const { field, row, input } of this.entries) {
      const value = this.present[field.setting] ?? '';
      row.hidden = hidden.includes(field.setting);
      if (field.board || value === valueOf(input)) continue;
      if (isToggle(input)) input.checked = value !== '';
      else input.value = value;
    }
    this.boards?.show(this.present);
  }
}
