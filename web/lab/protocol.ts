// The requests and replies of the C++ checker (src/front/lab) and its workers.
import type { Block, Control, Field, Figure, Frame, Language, Reply, Settings, Text } from '../src/protocol';

export interface Exercise {
  key: string;
  /** Stands for it in addresses and in the browser's storage. It is the key, but for a teacher's own exercise. */
  id: string;
  /** Its name in typed links, and in the names of files. */
  name: Text;
  title: Text;
  game: string;
  isFunction: boolean;
  fields: Field[];
  /** Only a teacher's own has one. It is far too long for a field or a link. */
  definition?: string;
}

/** An exercise as a file gives it, with the settings that the file has for it. */
export type FiledExercise = Pick<Exercise, 'id' | 'title' | 'definition'> & { settings: Settings };

export interface Limits {
  sourceBytes: number;
  markupBytes: number;
  dataBytes: number;
  exerciseBytes: number;
  recordBytes: number;
  archiveBytes: number;
  archiveFiles: number;
  archiveLevels: number;
}

export interface SetUp {
  exercise: string;
  definition?: string;
  settings: Settings;
}

export function setUpOf({ key, definition }: Exercise, settings: Settings): SetUp {
  return { exercise: key, definition, settings };
}

export interface Criterion {
  name: Text;
  rule: Text;
  usual: number;
  weight: number;
  points: Text;
}

export interface Assignment {
  /** With their English names as keys. */
  settings: Settings;
  /** What the form's fields hold. */
  values: Settings;
  criteria: Criterion[];
  /** The places of the criteria, in the order in which to build a program. */
  buildingOrder: number[];
  extensions: string[];
}

export interface SourceFile {
  name: string;
  text: string;
}

export interface NamedBlob {
  path: string;
  blob: Blob;
}

export type ProgrammingLanguage = 'python' | 'matlab';

/** The file that goes with it has the bytes of all `files`, in order. */
export interface Submission {
  language: ProgrammingLanguage;
  files: { name: string; place: string; size: number }[];
}

/** One student in the class's list. */
export interface Row {
  /** Stands for the student in calls, for as long as the desk lives. It is not a place in the list. */
  student: number;
  name: Text;
  /** The platform's, or empty. */
  id: string;
  file: Text;
  /** Whether one of the student's programs is still to be run here. */
  isUnchecked: boolean;
  isMarked: boolean;
  /** Whether a teacher's decision is in the mark. */
  isDecided: boolean;
  /** The mark, or else the points so far and the most that it may reach. */
  points: Text;
  comment: Text;
  /** In a few words, why the work waits for the teacher. It is empty if it does not. */
  reason: Text;
  /** The same for all the work that waits for the same reason, and empty for work that does not wait. */
  group: string;
}

export interface ClassState {
  settings: Settings;
  rows: Row[];
  /** How many students keep a mark in the worksheet that is not the one given here. */
  keptMarks: number;
}

/** Work that is about to join the class. */
export interface Arrival {
  name: string;
  /** Whether the name is sure to be the right student's, as a platform's is. */
  isIdentified: boolean;
  /** Whether it has a program, even one that Recreo does not run. */
  hasProgram: boolean;
  /** Whether the class has that student already, and if so with the same work. */
  change: 'new' | 'same' | 'changed';
}

export type Outcome = 'pass' | 'fail' | 'skipped' | 'unknown';

export interface Place {
  file: string;
  line: number;
  /** As its author sees it, which in a notebook is within a cell. */
  lineInWords: Text;
}

export interface Explanation {
  check: number;
  outcome: Outcome;
  heading: Text;
  message: Text;
  place: Place | null;
  example: Block[];
  hasCase: boolean;
}

export interface CheckLine {
  outcome: Outcome;
  name: Text;
  result: Text;
  points: Text;
  rule: Text;
}

/** A student's own result. */
export interface Progress {
  points: Text;
  /** Of the highest mark. */
  share: number;
  /** In the order in which to build them. One that is done has no explanation. */
  checks: (CheckLine & { explanation: Explanation | null })[];
  /** The place among them of the one thing to do next. */
  next: number | null;
  /** Something keeps the program from running at all, and each check's explanation says what. */
  isBlocked: boolean;
  /** Whether other answers to the program's first questions may settle more. */
  mayBeLost: boolean;
  /** The one that was checked. */
  file: string;
  preface: Block[];
}

/** One step of a case that has been run. */
export interface CaseStep {
  given: Text;
  output: Block[];
  variables: Block[];
  rules: Text[];
  figure: Figure | null;
  verdict: Text;
  ending: Text;
  isWrong: boolean;
  place: Place | null;
}

/** What a program has shown since the last time, and what it then does. */
export interface Output {
  text: string;
  /** The beginning of the text is left out. */
  isCut: boolean;
  /** All that are open. One that has not changed has no `figure`, and one that is too large has null. */
  figures: { canvas: number; figure?: Figure | null }[];
  then:
    | { kind: 'question' | 'pause' }
    | { kind: 'delay'; seconds: number }
    | { kind: 'limit' | 'error' | 'end'; message: Text; place: Place | null };
}

/** The editor's files, with the name of the one that was checked or is shown, or else a student of the class. */
export type Program = { files: SourceFile[]; checked?: string; shown?: string } | Student;

export interface StudentReport {
  mark: Text;
  isMarked: boolean;
  /** With the teacher's decision in them. A decision names a check by `name.en`. */
  checks: CheckLine[];
  explanations: Explanation[];
  /** The program comes first. They include any that Recreo does not run, such as one in Java. */
  sources: SourceFile[];
}

/** What a decision changes. A part that is absent stays as it is. */
export interface Change {
  /** Null gives the check back to the checker. */
  checks?: Record<string, 'pass' | 'fail' | null>;
  /** As it was typed. An empty one takes the mark back. */
  mark?: string;
  comment?: string;
  /** Takes the result of that stand-in, which the last `tryMend` made. Without one, only changes the deduction. */
  mend?: { deduction: string; standIn?: number } | null;
  /** Takes the whole decision back. */
  clear?: true;
}

export interface Review {
  /** Its explanations and their places are of the mended copy, if there is one. Its sources are as handed in. */
  report: StudentReport;
  /** In full, why the work waits, and what else to know about it. */
  remarks: Text[];
  /** One game as its author would see it. It is empty if there is none. */
  sample: Block[];
  outOf: number;
  /** The result before any decision, in a sentence, and for each check before it was settled. */
  automatic: { mark: Text; checks: Outcome[] };
  /** The checks that "Pass the unknown" settles. */
  unknown: string[];
  hasDecision: boolean;
  checks: Record<string, 'pass' | 'fail'>;
  /** Empty if the teacher has set none. */
  mark: string;
  comment: string;
  mend: { deduction: string; files: SourceFile[]; change: Block[] } | null;
  /** The work has changed since the decision. */
  isOutdated: boolean;
  /** The names of the sources that make up a program which the lab can run, and so can be mended here. */
  mendable: string[];
}

export interface Round extends Frame {
  result: Text;
  /** How long a perfect robber would last. */
  best: Text;
}

/** Python once it has started: Pyodide's own header, and by address the pieces of its memory that are not all zero. */
export interface Snapshot {
  header: Uint8Array;
  pieces: Map<number, Uint8Array>;
}

interface Student {
  student: number;
}

interface Model {
  files: SourceFile[];
}

/** The calls that run a program: first in its cell, and then at the desk, from the cell's transcript. */
export interface ProgramCalls {
  examine: [Student, Row];
  duel: [{ seed: number; isWatched: boolean }, { controls: Control[]; helps: Control[]; round: Round }];
  answer: [{ typed: string }, Round];
  advance: [object, Round];
  /**
   * Plays from the start, up to the first question that has no answer yet, or for so many more draws. Gives the
   * number of answers that were taken for a function's parameters.
   */
  play: [{ seed: number; answers: string[]; mostDraws: number }, number];
  /** For each step, whether it goes wrong. */
  runCase: [object, boolean[]];
  /** The words of each question of a teacher's model. `inputs` has an entry for each, as far as they are known. */
  questions: [Model & { inputs: string[] }, Text[]];
  make: [
    Model & { inputs: string[]; statement: string; settings: Settings },
    { exercise: FiledExercise; found: Block[] },
  ];
}

export function runsProgram(call: string): call is keyof ProgramCalls {
  return ['examine', 'duel', 'answer', 'advance', 'play', 'runCase', 'questions', 'make'].includes(call);
}

/** Each call's arguments and its reply. A file may go with either. */
export interface Calls extends ProgramCalls {
  /** `own` is what all teachers' own exercises have in common. */
  catalogue: [object, { exercises: Exercise[]; own: Exercise; limits: Limits }];
  /** Of the file that goes with the call. */
  readExercise: [object, FiledExercise];
  exerciseOfRecord: [object, FiledExercise];
  /** The file of a teacher's own exercise, with those weights and that highest mark. */
  exerciseFile: [SetUp, null];
  /** Begins an empty class. */
  set: [SetUp, Assignment];
  statement: [object, Block[]];
  handout: [{ language: Language; isKey: boolean }, null];

  /** The name in a zip whose bytes go with the call. */
  decodeName: [object, string];
  readMode: [
    { path: string },
    'nothing' | 'glance' | 'bytes' | 'text' | 'markup' | 'liveScript' | 'unpacking',
  ];
  add: [{ path: string; refusal?: Text }, null];
  /** The added files as the editor shows them, and whether they belong with the files that it has. */
  texts: [Model, { files: SourceFile[]; refusals: Text[]; belongTogether: boolean }];
  /** Sorts the added files into students, who do not yet join the class. */
  arrivals: [object, Arrival[]];
  /** Has them join it. For each, the name of the student whose work it is, or nothing to keep the one that it has. */
  enrol: [{ names: string[] }, ClassState & { news: Text[] }];
  state: [object, ClassState];
  remove: [Student, ClassState];
  /** Gives the class other settings. Whoever must be checked again becomes unchecked. */
  configure: [SetUp, ClassState];
  /** Makes a class of one student, number 0, from the editor's files. */
  own: [{ files: SourceFile[] }, Row[]];
  /** Without a text, takes the sheet away. It is no part of the record. */
  worksheet: [{ text?: string; replacesMarks: boolean }, ClassState];

  /** Replaces the class with the record that goes with the call. */
  openRecord: [object, ClassState];
  record: [object, null];
  /**
   * A class is stored in parts, so that a save costs only what changed, and two tabs write different things. The file
   * has a line for each part that changed since the last such call: its key, a space, and its text. An empty text
   * removes the part.
   */
  changes: [object, null];
  /** Takes such lines, in any order: all the parts of a stored class, or those that another tab has changed. */
  load: [object, ClassState];

  review: [Student, Review];
  /** All of it or none. A refusal's setting is `mark`, `deduction`, `comment` or `set`. */
  decide: [{ students: number[] } & Change, Row[]];
  /** Makes a stand-in for the student with those files in place of their namesakes, to examine and to review. */
  tryMend: [Student & { files: SourceFile[] }, Row];

  submission: [Student, Submission];
  model: [Model, Submission];
  receive: [Submission, Row[]];
  giveUp: [Student & { reason: Text }, Row];

  /** Takes the one program that is to be tried out. A cell gets it with `hold`. */
  program: [Program, Submission];
  hold: [Submission, Submission];
  output: [object, Output];
  /** Takes that check's case for the program. A cell gets the reply's file with `holdCase`. */
  case: [Student & { check: number }, null];
  holdCase: [object, null];
  step: [{ index: number }, CaseStep];

  overview: [object, Block[]];
  progress: [Student, Progress];
  /** With a worksheet, that sheet filled in. */
  marks: [{ language: Language; decimalComma: boolean }, null];
  feedbackPaths: [{ language: Language }, (Student & { path: string })[]];
  feedback: [Student & { language: Language }, null];

  // These are answered in TypeScript, and not by the C++ checker.
  warm: [{ wasm: WebAssembly.Module; library: ArrayBuffer; snapshot?: Snapshot }, Snapshot | undefined];
  /** Gives a cell's interpreter the program's files. */
  place: [Submission, null];
  unpack: [{ files: NamedBlob[] }, null];
  read: [{ files: NamedBlob[]; present: SourceFile[] }, Calls['texts'][1]];
  feedbackZip: [{ language: Language }, null];
}

export type Message = {
  [Name in keyof Calls]: { call: Name; request: Calls[Name][0]; file: Blob };
}[keyof Calls];

/** What the lab's workers expose. */
export interface CheckerApi {
  start(wasm: WebAssembly.Module): Promise<void>;
  call(message: Message): Promise<Reply>;
}
