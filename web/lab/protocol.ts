// The requests and replies of the C++ checker (src/front/lab) and its workers.
import type { Block, Control, Field, Frame, Language, Reply, Settings, Text, View } from '../src/protocol';

export interface Exercise {
  key: string;
  /** Its name in links. */
  name: Text;
  title: Text;
  game: string;
  isFunction: boolean;
  fields: Field[];
}

export interface Limits {
  sourceBytes: number;
  markupBytes: number;
  dataBytes: number;
  archiveBytes: number;
  archiveFiles: number;
  archiveLevels: number;
}

export interface SetUp {
  exercise: string;
  settings: Settings;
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
  name: Text;
  file: Text;
  canRun: boolean;
  /** Whether one of the student's programs is still to be tried. */
  isWaiting: boolean;
  isMarked: boolean;
  /** The mark, or else the points so far and the most that it may reach. */
  points: Text;
  comment: Text;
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
  /** The number of steps in the example's replay, or 0. */
  steps: number;
}

export interface StudentReport {
  mark: Text;
  /** What may still change the mark. It is empty if nothing may. */
  note: Text;
  checks: { outcome: Outcome; name: Text; result: Text; points: Text; rule: Text }[];
  explanations: Explanation[];
  preface: Block[];
  sources: SourceFile[];
}

export interface Round extends Frame {
  result: Text;
  /** How long a perfect robber would last. */
  best: Text;
}

interface Student {
  student: number;
}

/** The calls that run a student's program: first in its cell, and then at the desk, from the cell's transcript. */
export interface ProgramCalls {
  examine: [Student, Row];
  duel: [{ seed: number; isWatched: boolean }, { controls: Control[]; helps: Control[]; round: Round }];
  answer: [{ typed: string }, Round];
  advance: [object, Round];
}

export function runsProgram(call: string): call is keyof ProgramCalls {
  return ['examine', 'duel', 'answer', 'advance'].includes(call);
}

/** Each call's arguments and its reply. A file may go with either. */
export interface Calls extends ProgramCalls {
  catalogue: [object, { exercises: Exercise[]; limits: Limits }];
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
  /** The added files as the editor shows them. */
  texts: [object, { files: SourceFile[]; refusals: Text[] }];
  /** Sorts the added files into students. */
  roll: [object, Row[]];
  /** Makes a class of one student, from the editor's files. */
  own: [{ files: SourceFile[] }, Row[]];
  /** Without a text, takes the sheet away. */
  worksheet: [{ text?: string }, Row[]];
  submission: [Student, Submission];
  receive: [Submission, Row[]];
  giveUp: [Student & { reason: Text }, Row];

  overview: [object, Block[]];
  report: [Student, StudentReport];
  step: [Student & { check: number; index: number }, View];
  marks: [{ language: Language; decimalComma: boolean }, null];
  feedbackPaths: [{ language: Language }, string[]];
  feedback: [Student & { language: Language }, null];

  // These are answered in TypeScript, and not by the C++ checker.
  warm: [{ parts: Blob[] }, null];
  unpack: [{ files: NamedBlob[] }, null];
  read: [{ files: NamedBlob[] }, Calls['texts'][1]];
  feedbackZip: [{ language: Language }, null];
}

export type Message = {
  [Name in keyof Calls]: { call: Name; request: Calls[Name][0]; file: Blob };
}[keyof Calls];

/** What the lab's workers expose. */
export interface CheckerApi {
  start(wasm: Blob): Promise<void>;
  call(message: Message): Promise<Reply>;
}
