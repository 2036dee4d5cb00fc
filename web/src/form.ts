import { chosenFrom } from './address';
import { failureOf } from './core';
import type { Failure } from './core';
import { button, el, fill, icon, reveal } from './dom';
import type { Field, Settings, Text } from './protocol';
import { recall, recallStrings, remember } from './storage';
import { words } from './words';

interface Entry {
  field: Field;
  row: HTMLElement;
  input: HTMLInputElement | HTMLSelectElement;
}

// Settings that apply to one run only, and so are not remembered for the next.
const forOneRun = ['seed', 'games', 'dice', 'dives', 'shots', 'start'];
const isLasting = (key: string) => !forOneRun.includes(key);

/** What was last typed for that game, on any of its screens. */
export function draftOf(game: string): Settings {
  return chosenFrom(recallStrings(`settings:${game}`), isLasting);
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

/** A game's settings. Whatever the player changes is remembered as the game's draft, and can be undone. */
export class Form {
  readonly element: HTMLFormElement;
  private readonly entries: Entry[];
  private readonly problem: HTMLElement;
  private readonly replaced = el('p', { class: 'replaced', role: 'status' });
  private readonly more = el('details');
  private readonly listeners: ((typed: boolean) => void)[] = [];
  private readonly past: Settings[] = [];
  private present: Settings;
  /** The letters typed into one field are one step to undo. */
  private typingIn?: Field;

  constructor(
    private readonly game: string,
    fields: Field[],
    values: Settings,
    onSubmit: () => void,
    ...actions: HTMLElement[]
  ) {
    this.problem = el('p', { class: 'problem', role: 'alert', id: `${game}-problem` });
    this.entries = fields.map((field) => {
      const input = inputFor(field);
      input.addEventListener('input', () => this.take(field));
      return {
        field,
        input,
        row: el('label', { class: `field ${field.kind}` }, el('span', {}, field.label), input),
      };
    });
    const rows = (main: boolean) =>
      this.entries.filter(({ field }) => field.main === main).map(({ row }) => row);
    const reset = button({ class: 'quiet reset' }, () => this.reset(), words.reset);
    const summary = el('summary', {}, words.moreSettings);
    fill(this.more, summary, el('div', { class: 'fields' }, ...rows(false)), reset);
    this.element = el(
      'form',
      {},
      el('div', { class: 'fields' }, ...rows(true)),
      this.replaced,
      rows(false).length > 0 ? this.more : reset,
      this.problem,
      el('div', { class: 'actions' }, ...actions),
    );
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      onSubmit();
    });
    for (const entry of this.entries) this.offerOther(entry, recall(this.otherKey(entry.field)));
    this.load(values);
    this.present = this.values;
    this.more.open = this.entries.some(({ field }) => !field.main && field.setting in this.settings);
  }

  get values(): Settings {
    return Object.fromEntries(this.entries.map(({ field, input }) => [field.setting, valueOf(input)]));
  }

  /** Only the values that differ from their defaults, which keeps links short. */
  get settings(): Settings {
    const usual = this.usual();
    const isChanged = ({ field, row, input }: Entry) =>
      !row.hidden && valueOf(input) !== usual[field.setting];
    for (const key of this.entries.filter(isChanged).flatMap(({ field }) => field.clears)) usual[key] = '';
    return Object.fromEntries(
      this.entries
        .filter(isChanged)
        .map(({ field, input }) => [field.setting, valueOf(input).replace(/,\s+/g, ',')]),
    );
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** `typed` is true for a keystroke in a text field, after which more may follow. */
  onChange(listener: (typed: boolean) => void): void {
    this.listeners.push(listener);
  }

  set(values: Settings): void {
    this.typingIn = undefined;
    this.past.push(this.present);
    this.amend(values);
  }

  /** Like `set`, but the fields that `values` leaves out get their defaults. */
  replace(values: Settings): void {
    this.load(values);
    this.set({});
  }

  /** Like `set`, but adds no step to undo. */
  amend(values: Settings): void {
    this.write(values);
    this.present = this.values;
    const draft = { ...draftOf(this.game), ...chosenFrom(this.present, isLasting) };
    remember(`settings:${this.game}`, JSON.stringify(draft));
    for (const { field, input } of this.entries)
      if (field.other && this.chosen(field) === field.other) remember(this.otherKey(field), input.value);
    fill(this.replaced);
    fill(this.problem);
    for (const { input } of this.entries) input.removeAttribute('aria-invalid');
    for (const listener of this.listeners) listener(this.typingIn !== undefined);
  }

  undo(): void {
    const before = this.past.pop();
    this.typingIn = undefined;
    if (before) this.amend(before);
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

  private take(field: Field): void {
    const emptied = Object.fromEntries(field.outdates.map((key) => [key, '']));
    if (field.kind === 'number' || field.kind === 'list') {
      if (this.typingIn !== field) this.past.push(this.present);
      this.typingIn = field;
      return this.amend(emptied);
    }
    const brought = this.chosen(field)?.usual ?? {};
    const broughtBefore = this.chosen(field, this.present)?.usual ?? {};
    const wasEdited = Object.entries(broughtBefore).some(([key, value]) => this.present[key] !== value);
    this.set({ ...brought, ...emptied });
    if (wasEdited) this.offerUndo(words.boardReplaced);
  }

  private reset(): void {
    this.replace({});
    this.offerUndo(words.settingsReset);
  }

  private offerUndo(note: Text): void {
    const undo = button({ class: 'quiet' }, () => this.undo(), icon('undo'), words.undo);
    fill(this.replaced, note, undo);
  }

  private chosen(field: Field, values = this.values) {
    const value = values[field.setting];
    return field.choices.find((choice) => choice.value === value) ?? (value ? field.other : null);
  }

  private otherKey({ setting }: Field): string {
    return `own:${this.game}:${setting}`;
  }

  /** The player's own map is one more choice in the list, and stays there while another is chosen. */
  private offerOther({ field, input }: Entry, value: string | undefined): void {
    if (!field.other || !value || field.choices.some((choice) => choice.value === value)) return;
    input.querySelector('.other')?.remove();
    input.append(el('option', { class: 'other', value }, field.other.label));
  }

  private usual(values = this.values): Record<string, string> {
    const own = this.entries.map(({ field }) => [field.setting, field.usual] as const);
    const brought = this.entries.flatMap(({ field }) =>
      Object.entries(this.chosen(field, values)?.usual ?? {}),
    );
    return Object.fromEntries([...own, ...brought]);
  }

  /** Fields that `values` leaves out get their defaults, which may depend on a choice such as the board. */
  private load(values: Settings): void {
    this.write({ ...this.usual({ ...this.usual({}), ...values }), ...values });
  }

  private write(values: Settings): void {
    for (const entry of this.entries) {
      const { field, input } = entry;
      const value = values[field.setting];
      if (value === undefined || value === valueOf(input)) continue;
      this.offerOther(entry, value);
      if (isToggle(input)) input.checked = value !== '';
      else if (field.kind !== 'choice') input.value = value;
      else input.value = this.chosen(field, values) ? value : field.usual;
    }
    const hidden: string[] = [];
    for (const { field } of this.entries)
      if (!hidden.includes(field.setting)) hidden.push(...(this.chosen(field)?.hides ?? []));
    for (const { field, row } of this.entries) row.hidden = hidden.includes(field.setting);
  }
}
