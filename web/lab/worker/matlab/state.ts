// The small whole numbers that a program holds, as the `state` of src/grade/running/listener.hpp, with the names
// that src/grade/languages/matlab/adapter/octave_state.m gives them.
import type { RuntimeValue } from 'numbl';
import type { Workspace } from './internals';

type Part = [name: string, value: RuntimeValue];

const deepest = 3;
/** A longer array is a board or a history, of which only the length and the end tell anything. */
const longest = 8;
const largest = 1_000_000;

function itemsOf(name: string, items: ArrayLike<RuntimeValue>, [height = 1]: number[], brackets: string) {
  const named = (index: string | number) => `${name}${brackets[0]}${index}${brackets[1]}`;
  const count = items.length;
  if (count > longest) return [[named('end'), items[count - 1] ?? NaN] satisfies Part];
  const isVector = height === 1 || height === count;
  return Array.from(items, (item, at): Part => [
    named(isVector ? at + 1 : `${(at % height) + 1},${Math.floor(at / height) + 1}`),
    item,
  ]);
}

/** `depth` counts the structs and cells around the value. */
function* numbersIn([name, value]: Part, depth: number): Generator<[name: string, number: number]> {
  if (typeof value === 'string') return;
  if (typeof value !== 'object') {
    yield [name, Number(value)];
    return;
  }
  let parts: Part[] = [];
  let items: ArrayLike<RuntimeValue> = [];
  if (value.kind === 'tensor' && !value.imag) {
    items = value.data;
    parts = items.length === 1 ? [[name, items[0] ?? NaN]] : itemsOf(name, items, value.shape, '()');
  } else if (value.kind === 'struct_array') {
    items = value.elements;
    parts = itemsOf(name, items, value.shape, '()');
  } else if (value.kind === 'cell') {
    items = value.data;
    if (depth++ < deepest) parts = itemsOf(name, items, value.shape, '{}');
  } else if (value.kind === 'struct' && depth++ < deepest) {
    // A field may have any name at all.
    const fields = [...value.fields].filter(([field]) => /^\w+$/.test(field));
    parts = fields.map(([field, part]) => [`${name}.${field}`, part]);
  }
  for (const part of parts) yield* numbersIn(part, depth);
  if (items.length > longest) yield [`numel(${name})`, items.length];
}

/** The state of one game. */
export class State {
  private readonly told = new Map<string, number>();

  /** The field of the event, or nothing if all is as it was. Of workspaces with one scope, the first counts. */
  changesIn(workspaces: Workspace[], globals: Part[]): string {
    const scopes = workspaces.filter(
      ({ scope }, at) => workspaces.findIndex((one) => one.scope === scope) === at,
    );
    const seen = new Set<string>();
    const changes: string[] = [];
    for (const { scope, variables } of [...scopes, { scope: '', variables: globals }]) {
      for (const variable of variables.filter(([name]) => name !== 'ans')) {
        for (const [name, number] of numbersIn(variable, 0)) {
          const key = `${scope}\x1f${name}`;
          const isSmall = Number.isInteger(number) && Math.abs(number) < largest;
          if (isSmall && !seen.has(key) && this.told.get(key) !== number) {
            this.told.set(key, number);
            changes.push(`${key}\x1f${number}`);
          }
          seen.add(key);
        }
      }
    }
    return changes.join('\x1f');
  }
}
