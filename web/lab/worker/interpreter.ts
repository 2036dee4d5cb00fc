// What the checker asks of an interpreter. src/front/lab/interpreter.hpp is the other side.

/** One argument of a function: a number, a row, or rows. */
export type Argument = number | number[] | number[][];

/** A student's MATLAB work, as src/grade/languages/matlab/numbl prepares it. */
export interface MatlabCode {
  /** The main file first. */
  files: { name: string; source: string }[];
  /** The function of the main file to call. It is empty for a script. */
  entry: string;
  results: string[];
  /** The files from src/grade/languages/matlab/adapter that the work may call. */
  standIns: { name: string; source: string }[];
  /** The names whose being undefined is the student's mistake, and no lack of the interpreter's. */
  slips: string[];
}

/** What the program's language made ready: `argv` for Python, and `code` for MATLAB, with `seed` for a function. */
export interface Setup {
  argv?: string[];
  code?: MatlabCode;
  seed?: number;
}

/** Each is answered with the events of src/grade/running/listener.hpp. */
export type Order = { patience: number } & (
  | { do: 'start'; setup: Setup }
  | { do: 'play'; watch: number; arguments: number[] }
  | { do: 'call'; arguments: Argument[] }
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
