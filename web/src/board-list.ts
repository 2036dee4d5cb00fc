// A form's list of boards or maps. It names the board that the other fields make up.
import type { BoardKeeper } from './board-keeper';
import { el, fill } from './dom';
import { boardIn, builtInBoard } from './fields';
import type { BoardListField } from './fields';
import type { Settings, Text } from './protocol';

interface Listed {
  label: Text;
  values: Settings;
  /** That of a kept board. */
  id?: string;
}

export class BoardList {
  private listed = new Map<string, Listed>();
  /** The last board that was neither built in nor kept. It stays in the list while another is chosen. */
  private other?: Settings;

  constructor(
    private readonly field: BoardListField,
    private readonly select: HTMLSelectElement,
    private readonly keeper?: BoardKeeper,
  ) {}

  get picked(): Listed | undefined {
    return this.listed.get(this.select.value);
  }

  show(typed: Settings): void {
    const { field, keeper } = this;
    const values = keeper?.accepted ?? typed;
    const shown = keeper?.board?.id ?? builtInBoard(field, values)?.value;
    if (shown === undefined) this.other = boardIn(field, values);
    this.listed = new Map();
    for (const { value, label, usual } of field.choices)
      this.listed.set(value, { label, values: { [field.setting]: value, ...usual } });
    for (const { id, label, values, pieces } of keeper?.all ?? [])
      this.listed.set(id, { id, label, values: keeper?.isEditor ? { ...values, ...pieces } : values });
    if (this.other) this.listed.set('other', { label: field.board.other, values: this.other });
    fill(this.select, ...[...this.listed].map(([value, { label }]) => el('option', { value }, label)));
    this.select.value = shown ?? 'other';
  }
}
