// The requests and replies of the C++ core (src/front/wasm).

export type Language = 'en' | 'es';
export type Text = Readonly<Record<Language, string>>;
export type Settings = Readonly<Record<string, string>>;

export interface Figure {
  title: Text;
  description: Text;
  svg: Text;
  /** The part of the drawing that is left without its title, axes and legend. */
  board?: [x: number, y: number, width: number, height: number];
  closeUp?: CloseUp | null;
}

/** A cell of a picture, counted from 0 at the top left. */
export interface Spot {
  row: number;
  col: number;
}

/** For a large board: the cells round one spot, and an overview of where they are. */
export interface CloseUp {
  /** Of the whole board. */
  rows: number;
  cols: number;
  middle: Spot;
  near: Text;
  overview: Text;
  /** The room round the board in the overview, in the units of its drawing. */
  margin: number;
}

export interface ListedLine {
  /** 0 for a line with no number. */
  number: number;
  style: 'plain' | 'blamed' | 'removed' | 'added';
  text: string;
  /** In a sample run, what the user typed at the end of the line. */
  typed: string;
}

export type Block =
  | { kind: 'heading' | 'paragraph'; text: Text }
  | { kind: 'table'; header: Text[]; rows: Text[][] }
  | { kind: 'figure'; figure: Figure }
  | { kind: 'listing'; lines: ListedLine[] };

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
  /** False for a setting that is for one run only, such as the seed. */
  lasts: boolean;
  choices: Choice[];
  /** Only the list of boards or maps has this. */
  board: BoardField | null;
}

export interface BoardField {
  /** The settings that make up a board, this one among them. */
  keys: string[];
  /** The settings that place pieces on it. They are kept with a board, but do not make it another. */
  pieces: string[];
  /** "Your map", for one that its maker has not named. */
  name: Text;
  /** "Another map", for one that is neither built in nor kept. */
  other: Text;
  /** The settings that do not apply to a board that is not built in. */
  otherHides: string[];
}

export interface Tool {
  key: string;
  label: Text;
  help: Text;
  /** Replaces `help` after the first tap, for a tool that takes two. */
  secondHelp: Text | null;
  /** How the user applies it to the board. With 'none' it is a plain button. */
  gesture: 'tap' | 'stroke' | 'none';
}

export type Study = 'odds' | 'simulation';

export interface GameInfo {
  key: string;
  /** Its name in links. */
  name: Text;
  title: Text;
  rules: Text;
  /** The number of puzzles. */
  puzzles: number;
  oddsTitle: Text;
  /** The tools of its board editor. Empty if it has none. */
  tools: Tool[];
  /** The form's fields, for each screen that the game has. */
  fields: { play: Field[] } & Partial<Record<Study, Field[]>>;
  cover: Text;
}

export interface Catalogue {
  saveBytes: number;
  boardBytes: number;
  games: GameInfo[];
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
  /** 0 until it is solved. */
  stars: number;
}

export type Look = 'matrix' | 'street';

export interface BoardView {
  figure: Figure;
  notes: Text[];
  /** The places where a stroke drags a piece. */
  handles: string[];
  /** Settings that the form leaves empty and the picture has filled in. */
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
  /** The lines to append to the saved game. */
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

export interface GameResult {
  result: Text;
  report: Block[];
  chart: Figure | null;
  /** The number of steps in the replay, and in the review. */
  replay: number;
  review: number;
}

export interface Findings {
  seed: number | null;
  games: number;
  report: Block[];
  figures: Figure[];
}

export interface Summary {
  about: Text;
  /** Empty for a player who has none. */
  names: string[];
  /** Those of its odds, which include its board. */
  settings: Settings;
  turns: number;
  seed: number;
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
  /** Checks a link's settings. Returns them with English names, and for a study as its form's values. */
  link: [SetUp & { screen: 'play' | Study }, Settings];
  puzzles: [object, Puzzles];
  summary: [object, Summary];
  dropSpareNames: [SetUp, Settings];
  start: [SetUp & { date: string }, Opening];
  open: [object, Opening];
  answer: [{ typed: string }, Frame];
  advance: [object, Frame];
  look: [{ look: Look }, Figure];
  ending: [object, GameResult];
  replay: [{ index: number }, View];
  review: [{ index: number }, View];
  viewBoard: [SetUp & { middle?: Spot }, BoardView];
  describeBoard: [SetUp, Text];
  editBoard: [SetUp & { tool: string; places: string[] }, Settings];
  writeBoard: [SetUp, { name: string; text: string }];
  readBoard: [{ game: string }, Settings];
  solve: [SetUp & { middle?: Spot }, Solved];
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
