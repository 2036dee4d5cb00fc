// CodeMirror, in the page's colours.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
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
import { Compartment, EditorState } from '@codemirror/state';
import {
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

export interface Typing {
  /** `erased` counts the letters that the change took away. */
  onEdit(text: string, erased: number): void;
  onCheck(): void;
}

export class CodeEditor {
  readonly element = el('div', { class: 'code' });
  private readonly view = new EditorView({ parent: this.element });
  private readonly mode = new Compartment();

  /** Without `typing`, the code can only be read. */
  constructor(private readonly typing?: Typing) {
    inEachLanguage(this.element, () => this.view.contentDOM.setAttribute('aria-label', read(labWords.code)));
  }

  open({ name, text }: SourceFile): void {
    const { typing } = this;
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
      keymap.of([
        { key: 'Mod-Enter', run: check },
        ...defaultKeymap,
        ...historyKeymap,
        ...(typing ? [indentWithTab] : []),
      ]),
      EditorState.readOnly.of(!typing),
      EditorView.contentAttributes.of({ tabindex: '0' }),
      // A file that is dropped is opened, and not pasted in.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files') }),
      listener,
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  rename(name: string): void {
    this.view.dispatch({ effects: this.mode.reconfigure(modeOf(name)) });
  }

  goTo(number: number): void {
    const { doc } = this.view.state;
    const { from } = doc.line(Math.min(Math.max(1, number), doc.lines));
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
}
