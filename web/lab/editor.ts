// CodeMirror, in the page's colours.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
} from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { octave } from '@codemirror/legacy-modes/mode/octave';
import { python } from '@codemirror/legacy-modes/mode/python';
import { Compartment, EditorState, StateField } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { el } from '../src/dom';
import { inEachLanguage, read } from '../src/language';
import type { SourceFile } from './protocol';
import { labWords } from './words';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--blue)', fontWeight: '600' },
  { tag: tags.string, color: 'var(--green)' },
  { tag: [tags.number, tags.bool], color: 'var(--orange)' },
  { tag: tags.comment, color: 'var(--soft-ink)', fontStyle: 'italic' },
]);

const modes = { py: StreamLanguage.define(python), m: StreamLanguage.define(octave) };

function modeOf(name: string) {
  return /\.(pyw?|ipynb)$/i.test(name) ? modes.py : /\.(m|mlx)$/i.test(name) ? modes.m : [];
}

/** Marks that line, wherever later edits take it. */
function blame(number: number) {
  return StateField.define({
    create: ({ doc }) =>
      Decoration.set(
        number < 1 || number > doc.lines
          ? []
          : Decoration.line({ class: 'blamed' }).range(doc.line(number).from),
      ),
    update: (marks, { changes }) => marks.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
}

export interface Typing {
  /** `erased` counts the letters that the change took away. */
  onEdit(text: string, erased: number): void;
  onCheck(): void;
}

export class CodeEditor {
  readonly element = el('div', { class: 'code' });
  private readonly view = new EditorView({ parent: this.element });
  private readonly mode = new Compartment();

  constructor() {
    inEachLanguage(this.element, () => this.view.contentDOM.setAttribute('aria-label', read(labWords.code)));
  }

  /** Without `typing`, the code can only be read. The line `blamed` is marked and brought into view. */
  open({ name, text }: SourceFile, typing?: Typing, blamed = 0): void {
    const check = () => {
      typing?.onCheck();
      return true;
    };
    const listener = EditorView.updateListener.of(({ docChanged, changes, state }) => {
      let erased = 0;
      changes.iterChangedRanges((from, to) => (erased += to - from));
      if (docChanged) typing?.onEdit(state.doc.toString(), erased);
    });
    const extensions = [
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of('    '),
      syntaxHighlighting(colours),
      this.mode.of(modeOf(name)),
      blame(blamed),
      keymap.of([
        ...(typing ? [{ key: 'Mod-Enter', run: check }, indentWithTab] : []),
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.readOnly.of(!typing),
      // A phone shows no keyboard for code that can only be read.
      EditorView.contentAttributes.of({ tabindex: '0', inputmode: typing ? 'text' : 'none' }),
      // A file that is dropped is opened, and not pasted in.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files') }),
      listener,
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
    if (blamed > 0) this.centre(blamed);
  }

  /** As a key would, so that the line is indented as usual. */
  type(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    this.view.focus();
  }

  indent(levels: 1 | -1): void {
    (levels > 0 ? indentMore : indentLess)(this.view);
    this.view.focus();
  }

  rename(name: string): void {
    this.view.dispatch({ effects: this.mode.reconfigure(modeOf(name)) });
  }

  goTo(number: number): void {
    const from = this.startOf(number);
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    this.element.scrollIntoView({ block: 'nearest' });
    this.view.focus();
  }

  close(): void {
    this.view.destroy();
  }

  private startOf(number: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(1, number), doc.lines)).from;
  }

  /** Unlike CodeMirror's own scrolling, it moves nothing round the editor. */
  private centre(number: number): void {
    this.view.requestMeasure({
      read: (view) => view.lineBlockAt(this.startOf(number)).top - view.scrollDOM.clientHeight / 2,
      write: (top, view) => (view.scrollDOM.scrollTop = top),
    });
  }
}
