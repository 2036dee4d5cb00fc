// What the core (src/front/wasm) takes and gives.

export type Language = 'en' | 'es';
export type Text = Readonly<Record<Language, string>>;
export type Settings = Readonly<Record<string, string>>;

export interface Figure {
  title: Text;
  description: Text;
  svg: Text;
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
  choices: Choice[];
}

export interface Game {
  key: string;
  title: Text;
  rules: Text;
  howToPlay: Text;
  ofChance: boolean;
  editable: boolean;
  fields: Field[];
  cover: Text;
}

export interface Catalogue {
  saveBytes: number;
  gamesField: Field;
  games: Game[];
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
  unsaved: string;
}

export interface Opening {
  game: string;
  seed: number;
  /** The saved form of the same game before any move. */
  header: string;
  save: string;
  controls: Control[];
  coached: boolean;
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

/** Each call's arguments and its reply. `open` is followed by the text of a saved game. */
export interface Calls {
  catalogue: [object, Catalogue];
  start: [SetUp & { date: string }, Opening];
  open: [object, Opening];
  answer: [{ typed: string }, Frame];
  advance: [object, Frame];
  ending: [object, Ending];
  replay: [{ index: number }, View];
  review: [{ index: number }, View];
  editor: [SetUp, Figure];
  tap: [SetUp & { square: number }, Settings];
  solve: [SetUp, Findings];
  simulate: [SetUp, Findings];
}

/** The worker is first sent the WebAssembly module, then requests. It replies to each in turn. */
export type Reply =
  | { value: unknown }
  | { refusal: { message: Text; setting: string } }
  | { failure: { message: Text } }
  | { news: News }
  | { crash: string };
