// A student's files, one at a time, with the line that the checker blames.
import { button, el, fill } from '../../src/dom';
import { verbatim } from '../../src/words';
import { CodeEditor } from '../editor';
import type { Place, SourceFile } from '../protocol';
import { labWords } from '../words';

export interface Editing {
  /** The files that may be changed. */
  names: string[];
  onEdit(files: SourceFile[]): void;
  onCheck(): void;
}

export class Program {
  readonly element: HTMLElement;
  private readonly editor = new CodeEditor();
  private readonly tabs = el('div', { class: 'tabs', role: 'group', 'aria-label': labWords.files });
  private files: SourceFile[] = [];
  private present = '';
  private blamed?: Place;
  private editing?: Editing;

  constructor() {
    this.element = el('div', { class: 'workspace' }, this.tabs, this.editor.element);
  }

  show(files: SourceFile[], blamed?: Place, editing?: Editing): void {
    [this.files, this.blamed, this.editing] = [files, blamed, editing];
    this.element.hidden = files.length === 0;
    this.open(blamed?.file ?? this.present);
  }

  /** Puts the cursor there, or else on the blamed line. */
  goTo(place = this.blamed): void {
    if (place && place.file !== this.present) this.open(place.file);
    this.editor.goTo(place?.line ?? 1);
  }

  close(): void {
    this.editor.close();
  }

  private open(wanted: string): void {
    const { editing, blamed } = this;
    const file = this.files.find(({ name }) => name === wanted) ?? this.files[0];
    if (!file) return;
    this.present = file.name;
    const onEdit = (text: string) => {
      this.files = this.files.map((one) => (one.name === file.name ? { ...one, text } : one));
      editing?.onEdit(this.files);
    };
    const typing = editing?.names.includes(file.name)
      ? { onEdit, onCheck: () => editing.onCheck() }
      : undefined;
    this.editor.open(file, typing, blamed?.file === file.name ? blamed.line : 0);
    this.editor.element.classList.toggle('editable', typing !== undefined);
    const hadFocus = this.tabs.contains(document.activeElement);
    const tab = ({ name }: SourceFile) =>
      button({ 'aria-pressed': String(name === file.name) }, () => this.open(name), verbatim(name));
    fill(this.tabs, ...this.files.map(tab));
    this.tabs.hidden = this.files.length < 2;
    if (hadFocus) this.tabs.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  }
}
