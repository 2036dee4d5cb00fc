// numbl's values, to and from JavaScript.
import { RTV } from 'numbl';
import type { RuntimeValue } from 'numbl';
import type { Argument } from '../interpreter';

export type Value = RuntimeValue;

/** Takes the arguments and the number of results wanted. Several results are an array. */
export type StandIn = (given: Value[], wanted: number) => Value | Value[] | undefined | void;

export interface Numbers {
  /** Column by column. */
  data: number[];
  shape: number[];
}

export function matrixOf(data: number[], shape = [1, data.length]): Value {
  return data.length === 1 ? (data[0] ?? 0) : RTV.tensor(Float64Array.from(data), shape);
}

export const nothing = (): Value => matrixOf([], [0, 0]);

export function valueOf(argument: Argument): Value {
  if (typeof argument === 'number') return argument;
  const rows = argument.every((item) => typeof item === 'number') ? [argument] : argument;
  const columns = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? 0));
  return matrixOf(columns.flat(), [rows.length, columns.length]);
}

export function numbersOf(value: Value | undefined): Numbers | undefined {
  if (typeof value === 'number' || typeof value === 'boolean')
    return { data: [Number(value)], shape: [1, 1] };
  if (typeof value !== 'object' || value.kind !== 'tensor') return undefined;
  return { data: [...value.data], shape: value.shape };
}

export function listOf(value: Value | undefined): number[] {
  return numbersOf(value)?.data ?? [];
}

/** Of a string, or of characters. */
export function textOf(value: Value | undefined): string | undefined {
  if (typeof value === 'string') return value;
  return typeof value === 'object' && value.kind === 'char' ? value.value : undefined;
}

/** Of one text, or of a cell or an array of them. */
export function textsOf(value: Value | undefined): string[] {
  if (typeof value === 'object' && value.kind === 'cell') return value.data.flatMap(textsOf);
  if (typeof value === 'object' && value.kind === 'string_array') return value.data;
  const text = textOf(value);
  return text === undefined ? [] : [text];
}

/** The value that follows the name of an option. */
export function optionIn(given: Value[], name: string): Value | undefined {
  const place = given.findIndex((value) => textOf(value)?.toLowerCase() === name);
  return place < 0 ? undefined : given[place + 1];
}

export function rowsOf({ data, shape: [rows = 0, columns = 0] }: Numbers): number[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => data[column * rows + row] ?? 0),
  );
}
