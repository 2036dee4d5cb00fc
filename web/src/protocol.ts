// What the core (src/front/wasm) takes and gives.

export type Language = 'en' | 'es';
export type Text = Readonly<Record<Language, string>>;
export type Settings = Readonly<Record<string, string>>;

export interface Figure {
  title: Text;
  description: Text;
  svg: Text;
  closeUp?: CloseUp | null;
}

/** For a large board: the cells round the piece to move, and an overview of where they are. */
export interface CloseUp {
  /** The cells along the board's longer side. */
  side: number;
  near: Text;
  overview: Text;
}

export type Block =
  | { kind: 'heading' | 'paragraph'; text: Text }
  | { kind: 'table'; header: Text[]; rows: Text[][] }
  | { kind: 'figure'; figure: Figure };

export interface Choice {
  value: string;
  label: Text;
  usual: Settings;
  hides: string[];
}

export interface Field {
  kind: 'number' | 'list' | 'choice' | 'toggle';
  setting: string;
  label: Text;
  usual: string;
  main: boolean;
  /** The settings that are empty, unless they are given too, once this one is given. */
  clears: string[];
  /** The settings that a change of this one empties. */
  outdates: string[];
  choices: Choice[];
  /** Stands for any value that is none of the choices, where there can be one. */
  other: Choice | null;
}

export interface Tool {
  key: string;
  label: Text;
  help: Text;
  /** For a tool that takes two places, once it has the first. */
  secondHelp: Text | null;
  /** How it is given its places. One that needs none is a button. */
  gesture: 'tap' | 'stroke' | 'none';
}

export type Study = 'odds' | 'simulation';

export interface Game {
  key: string;
  /** As a link gives it. */
  name: Text;
  title: Text;
  rules: Text;
  /** How many it has. */
  puzzles: number;
  oddsTitle: Text;
  /** Of its board's editor, if it has one. */
  tools: Tool[];
  /** For each screen that it has. */
  fields: { play: Field[] } & Partial<Record<Study, Field[]>>;
  cover: Text;
}

export interface Catalogue {
  saveBytes: number;
  boardBytes: number;
  games: Game[];
}

export interface Puzzle {
  number: number;
  title: Text;
  par: number;
  picture: Text;
}

export interface Puzzles {
  starsRule: Text;
  chapters: { title: Text; puzzles: Puzzle[] }[];
}

export interface PuzzleResult {
  number: number;
  turns: number;
  /** None until it is solved. */
  stars: number;
}

export type Look = 'matrix' | 'street';

export interface BoardView {
  figure: Figure;
  notes: Text[];
  /** The places where a stroke drags a piece. */
  handles: string[];
  /** What the picture shows although the form leaves it open. */
  implied: Settings;
}

export interface Solved extends Findings {
  gist: Text;
  /** The editor's board, where the findings can be drawn on it. */
  board: Figure | null;
}

export interface Control {
  answer: string;
  label: Text;
  keys: [Text, ...Text[]];
  row: number;
  col: number;
  width: number;
}

export interface View {
  figure: Figure;
  lines: Text[];
  status: Text[];
}

export interface Frame extends View {
  kind: 'moved' | 'undone' | 'remarked' | 'refused' | 'quit';
  over: boolean;
  /** Who is to answer. If nobody is and the game is not over, the next move is the core's: call `advance`. */
  asking: Text | null;
  /** The other player must not see the answer. */
  secret: boolean;
  puzzle: PuzzleResult | null;
  unsaved: string;
}

export interface Opening {
  game: string;
  seed: number;
  /** The saved form of the same game before any move. */
  header: string;
  save: string;
  controls: Control[];
  /** Hint and undo, where there are any. */
  helps: Control[];
  guidance: Text[];
  look: Look | null;
  oddsSettings: Settings;
  coin: number | null;
  warning: Text | null;
  frame: Frame;
}

export interface Ending {
  result: Text;
  report: Block[];
  chart: Figure | null;
  /** How many views each has. */
  replay: number;
  review: number;
}

export interface Findings {
  seed: number | null;
  games: number;
  report: Block[];
  figures: Figure[];
}

export interface News {
  share: number;
  findings?: Findings;
}

interface SetUp {
  game: string;
  settings: Settings;
}

/** Each call's arguments and its reply. `summary`, `open` and `readBoard` are followed by the bytes of a file. */
export interface Calls {
  catalogue: [object, Catalogue];
  /** Gives a game's settings under their English names, and a study's as its fields hold them. */
  link: [SetUp & { screen: 'play' | Study }, Settings];
  puzzles: [object, Puzzles];
  summary: [object, { board: Text; turns: number; seed: number }];
  start: [SetUp & { date: string }, Opening];
  open: [object, Opening];
  answer: [{ typed: string }, Frame];
  advance: [object, Frame];
  look: [{ look: Look }, Figure];
  ending: [object, Ending];
  replay: [{ index: number }, View];
  review: [{ index: number }, View];
  viewBoard: [SetUp, BoardView];
  editBoard: [SetUp & { tool: string; places: string[] }, Settings];
  writeBoard: [SetUp, { name: string; text: string }];
  readBoard: [{ game: string }, Settings];
  solve: [SetUp, Solved];
  simulate: [SetUp, Findings];
}

/** A refusal is of the user's input, and a failure is any other error. Only the lab's replies have a file. */
export type Reply =
  | { value: unknown; file?: Blob }
  | { refusal: { message: Text; setting: string; field?: Text } }
  | { failure: { message: Text } };

/** What worker.ts exposes. */
export interface CoreApi {
  start(wasm: Uint8Array): void;
  call(request: object, file: string | Uint8Array): Promise<Reply>;
}
