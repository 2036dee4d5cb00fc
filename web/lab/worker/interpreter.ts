// What the checker asks of an interpreter. src/front/lab/interpreter.hpp is the other side.

/** One argument of a function: a number, a row, or rows. */
export type Argument = number | number[] | number[][];

/** A student's MATLAB work, as src/front/lab/matlab.cpp prepares it. */
export interface MatlabCode {
  /** The main file first. */
  files: { name: string; source: string }[];
  /** The function of the main file to call. It is empty for a script. */
  entry: string;
  results: string[];
  /** Every word in the files. */
  mentioned: string[];
  /** The names whose being undefined is the student's mistake, and no lack of the interpreter's. */
  own: string[];
}

/** `begin` and `play` are for a whole program, and `load` and `ask` for a function. */
export type Order = { patience: number } & (
  | { do: 'begin'; code?: MatlabCode }
  | { do: 'play'; arguments: number[] }
  | { do: 'load'; code?: MatlabCode; seed: number; parameters: number; names: string[] }
  | { do: 'ask'; question: Argument[] }
);

/** Gives the checker a line, and gives back its reply if the line needs one. */
export type Hear = (line: string) => string | undefined;

/** Carries an order out, and gives the seconds that the program took. */
export type Interpreter = (order: string, hear: Hear) => number;

/** Where a file lies in the program's working folder. The main file comes first. */
export interface PlacedFile {
  place: string;
  bytes: Uint8Array<ArrayBuffer>;
}
