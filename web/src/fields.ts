// What the values of a form's fields mean: their defaults, which of them apply, and the board that they make up.
import { chosenFrom } from './address';
import type { BoardField, Choice, Field, Settings } from './protocol';

export type BoardListField = Field & { board: BoardField };

export function boardFieldOf(fields: Field[]): BoardListField | undefined {
  return fields.find((field): field is BoardListField => field.board !== null);
}

function chosen(field: Field, values: Settings): Choice | undefined {
  return field.choices.find(({ value }) => value === (values[field.setting] ?? field.usual));
}

/** The defaults, which may depend on a choice such as the board. */
function usualFor(fields: Field[], values: Settings): Record<string, string> {
  const own = fields.map(({ setting, usual }) => [setting, usual] as const);
  const brought = fields.flatMap((field) => Object.entries(chosen(field, values)?.usual ?? {}));
  return Object.fromEntries([...own, ...brought]);
}

/** A value for each field and for nothing else. One that is left out, or is none of the choices, is the default. */
export function completed(fields: Field[], values: Settings): Settings {
  const usual = usualFor(fields, values);
  const valueOf = (field: Field) => {
    const isListed = field.kind !== 'choice' || field.board !== null || chosen(field, values) !== undefined;
    return (isListed ? values[field.setting] : undefined) ?? usual[field.setting] ?? '';
  };
  return Object.fromEntries(fields.map((field) => [field.setting, valueOf(field)]));
}

export function hiddenKeys(fields: Field[], values: Settings): string[] {
  const hidden: string[] = [];
  for (const field of fields) {
    if (!hidden.includes(field.setting))
      hidden.push(...(chosen(field, values)?.hides ?? field.board?.otherHides ?? []));
  }
  return hidden;
}

/** Only the values that apply and differ from their defaults, which keeps links short. */
export function settingsOf(fields: Field[], given: Settings): Settings {
  const values = completed(fields, given);
  const usual = usualFor(fields, values);
  const hidden = hiddenKeys(fields, values);
  const isChanged = ({ setting }: Field) => !hidden.includes(setting) && values[setting] !== usual[setting];
  for (const key of fields.filter(isChanged).flatMap(({ clears }) => clears)) usual[key] = '';
  return Object.fromEntries(
    fields.filter(isChanged).map(({ setting }) => [setting, values[setting]?.replace(/,\s+/g, ',') ?? '']),
  );
}

/** Leaves out what is for one run only. */
export function lasting(fields: Field[], settings: Settings): Settings {
  return chosenFrom(settings, (key) => fields.find(({ setting }) => setting === key)?.lasts ?? true);
}

export function boardIn({ board }: BoardListField, values: Settings): Settings {
  return chosenFrom(values, (key) => board.keys.includes(key));
}

/** The order and the spacing of a list make no difference, and nor does the built-in board that one began as. */
export function isSameBoard(field: BoardListField, one: Settings, other: Settings): boolean {
  const spelled = (value = '') =>
    value
      .split(/[,;\s]+/)
      .filter(Boolean)
      .sort()
      .join();
  const choice = chosen(field, one);
  const ignored = choice?.hides ?? field.board.otherHides;
  const isSpelledOut = Object.keys(choice?.usual ?? {}).length > 0;
  return Object.keys(boardIn(field, one))
    .filter((key) => !ignored.includes(key) && !(isSpelledOut && key === field.setting))
    .every((key) => spelled(one[key]) === spelled(other[key]));
}

/** The built-in board that the values make up, if they do. */
export function builtInBoard(field: BoardListField, values: Settings): Choice | undefined {
  return field.choices.find(({ value, usual }) =>
    isSameBoard(field, values, { ...values, [field.setting]: value, ...usual }),
  );
}
