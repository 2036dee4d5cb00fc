// The files of a student's program or a teacher's model: typed, pasted, opened or dropped. They are saved as a version before anything replaces them.
import { button, el, fill, icon } from '../src/dom';
import { download } from '../src/files';
import { read } from '../src/language';
import { notify, notifyOf } from '../src/notices';
import type { Text } from '../src/protocol';
import { joined, verbatim, words } from '../src/words';
import { codeKeys } from './code-keys';
import { Drafts } from './drafts';
import { CodeEditor } from './editor';
import type { Typing } from './editor';
import { inFolders, picker } from './picking';
import type { Exercise, NamedBlob, Place, SourceFile } from './protocol';
import { extensionOf, isC, languages, likeliestExtension, startingFile } from './source-kinds';
import { labWords } from './words';
import { LabWorker } from './workers';

// An edit that erases more letters than this saves a version first.
const mostErasedQuietly = 60;

export interface WorkspaceUse {
  onChange(): void;
  /** What Ctrl+Enter does. */
  shortcut: { label: Text; action: () => void };
  /** The buttons below the editor. */
  actions: HTMLElement;
  offersStart?: boolean;
}

export class Workspace {
  readonly element: HTMLElement;
  private readonly drafts: Drafts;
  private readonly editor = new CodeEditor();
  private readonly typing: Typing;
  private readonly tabs = el('div', { class: 'tabs', role: 'group', 'aria-label': labWords.files });
  private readonly name = el('input', { autocomplete: 'off', spellcheck: 'false' });
  private readonly language = el('select');
  private readonly note = el('p', { class: 'replaced', role: 'status' });
  private readonly notHere = el('p', { class: 'callout', role: 'status' }, labWords.noC);
  private readonly starter = button(
    { class: 'starter' },
    () => this.start(),
    icon('pencil'),
    labWords.startingFile,
  );
  private readonly versions = el('ul');
  private readonly removal = button(
    { class: 'quiet' },
    () => this.remove(),
    icon('close'),
    labWords.removeFile,
  );
  private all: SourceFile[];
  private active = 0;
  private warnedOfStorage = false;

  constructor(
    private readonly exercise: Pick<Exercise, 'id' | 'isFunction'>,
    private readonly extensions: string[],
    private readonly use: WorkspaceUse,
  ) {
    const offered = Object.entries(languages).filter(([extension]) => extensions.includes(extension));
    fill(this.language, ...offered.map(([value, name]) => el('option', { value }, verbatim(name))));
    this.language.addEventListener('change', () => this.changeExtension(this.language.value));
    this.name.addEventListener('change', () => this.rename(this.name.value.trim()));
    this.drafts = new Drafts(exercise.id);
    const first = `${exercise.isFunction ? 'ladron' : 'main'}${this.language.value}`;
    this.all = this.drafts.load() ?? [{ name: first, text: '' }];
    this.typing = { onEdit: (text, erased) => this.edit(text, erased), onCheck: use.shortcut.action };
    const field = (label: Text, input: HTMLElement) =>
      el('label', { class: 'field' }, el('span', {}, label), input);
    const earlier = el('details', { class: 'versions' }, el('summary', {}, labWords.versions), this.versions);
    earlier.addEventListener('toggle', () => this.listVersions());
    this.element = el(
      'div',
      { class: 'workspace' },
      el(
        'div',
        { class: 'fields' },
        field(labWords.fileName, this.name),
        field(labWords.language, this.language),
        picker({}, labWords.openFiles, { multiple: '' }, (files) => void this.open(files)),
      ),
      this.tabs,
      this.note,
      this.notHere,
      this.editor.element,
      codeKeys(this.editor),
      use.actions,
      el('p', { class: 'help for-keys' }, labWords.editorKeys(use.shortcut.label)),
      el(
        'div',
        { class: 'tools' },
        picker(
          { class: 'quiet' },
          labWords.addFiles,
          { multiple: '' },
          (files) => void this.open(files, true),
        ),
        button({ class: 'quiet' }, () => this.addEmpty(), labWords.newFile),
        button({ class: 'quiet' }, () => this.save(), icon('download'), words.downloadShort),
        this.removal,
      ),
      earlier,
    );
    if (use.offersStart) this.editor.element.append(this.starter);
    this.show(0);
  }

  get files(): SourceFile[] {
    return this.all;
  }

  get isEmpty(): boolean {
    return this.all.every(({ text }) => text.trim() === '');
  }

  get shownName(): string {
    return this.file.name;
  }

  private get file(): SourceFile {
    return this.all[this.active] ?? { name: '', text: '' };
  }

  keepVersion(): void {
    this.drafts.keepVersion(this.all);
    this.listVersions();
  }

  goTo({ file, line }: Place): void {
    const place = this.all.findIndex(({ name }) => name === file);
    if (place >= 0 && place !== this.active) this.show(place);
    this.editor.goTo(line);
  }

  async open(chosen: NamedBlob[], isAdding = false): Promise<void> {
    const desk = new LabWorker('desk');
    try {
      const present = this.all.filter(({ text }) => text.trim() !== '');
      const { files, refusals, belongTogether } = await desk.call('read', {
        files: inFolders(chosen, 'work'),
        present,
      });
      if (refusals.length > 0 || files.length === 0)
        notify(joined(refusals.length > 0 ? refusals.slice(0, 5) : [labWords.nothingOpened]));
      if (files.length === 0) return;
      const isKept = (old: SourceFile) =>
        (isAdding || belongTogether) && old.text !== '' && !files.some(({ name }) => name === old.name);
      const kept = this.all.filter(isKept);
      const program = files.findIndex(({ name }) => this.extensions.includes(extensionOf(name)));
      this.replace([...kept, ...files], kept.length + Math.max(0, program));
    } catch (error) {
      notifyOf(error);
    } finally {
      desk.stop();
    }
  }

  close(): void {
    this.editor.close();
  }

  private edit(text: string, erased: number): void {
    const isPasted = erased >= this.file.text.trim().length && text.includes('\n');
    if (erased > mostErasedQuietly) this.keepVersion();
    this.store(this.all.map((file) => (file === this.file ? { ...file, text } : file)));
    const extension = isPasted ? likeliestExtension(text) : undefined;
    // CodeMirror cannot be changed from inside its update listener.
    if (extension && (this.extensions.includes(extension) || isC(extension)))
      queueMicrotask(() => this.changeExtension(extension));
  }

  private start(): void {
    const text = startingFile(this.file.name, this.exercise.isFunction);
    if (text) this.editor.type(read(text));
  }

  private changeExtension(extension: string): void {
    this.rename(this.file.name.replace(/(\.[^./]*)?$/, extension));
  }

  private rename(typed: string): void {
    const name = extensionOf(typed) ? typed : typed + extensionOf(this.file.name);
    const isTaken = this.all.some((file) => file !== this.file && file.name === name);
    if (isTaken || !/^[^./\\][^\\]*$/.test(name) || name.includes('..')) notify(labWords.badName(typed));
    else this.store(this.all.map((file) => (file === this.file ? { ...file, name } : file)));
    this.editor.rename(this.file.name);
    this.label();
  }

  private addEmpty(): void {
    const nameOf = (number: number) => `helper${number}${extensionOf(this.file.name)}`;
    let number = 1;
    while (this.all.some(({ name }) => name === nameOf(number))) number++;
    this.store([...this.all, { name: nameOf(number), text: '' }]);
    this.show(this.all.length - 1);
    this.name.select();
  }

  private remove(): void {
    this.replace(this.all.filter((file) => file !== this.file));
  }

  private save(): void {
    download(this.file.name.replace(/.*\//, ''), new Blob([this.file.text]));
  }

  private replace(files: SourceFile[], shown = 0): void {
    const before = this.all;
    this.keepVersion();
    this.store(files);
    this.show(shown);
    if (before.every((old) => old.text.trim() === '' || files.includes(old))) return;
    fill(
      this.note,
      labWords.replaced,
      button({ class: 'quiet' }, () => this.replace(before), icon('undo'), words.undo),
    );
  }

  private store(files: SourceFile[]): void {
    this.all = files;
    fill(this.note);
    if (!this.drafts.save(files) && !this.warnedOfStorage) {
      this.warnedOfStorage = true;
      notify(labWords.notKept);
    }
    this.offerHelp();
    this.use.onChange();
  }

  private show(place: number): void {
    this.active = place;
    this.editor.open(this.file, this.typing);
    this.label();
  }

  private label(): void {
    const hadFocus = this.tabs.contains(document.activeElement);
    const tabs = this.all.map(({ name }, place) =>
      button({ 'aria-pressed': String(place === this.active) }, () => this.show(place), verbatim(name)),
    );
    fill(this.tabs, ...tabs);
    if (hadFocus) tabs[this.active]?.focus();
    this.tabs.hidden = this.removal.hidden = this.all.length < 2;
    this.name.value = this.file.name;
    this.language.value = extensionOf(this.file.name);
    this.offerHelp();
  }

  private offerHelp(): void {
    this.notHere.hidden = !isC(this.file.name);
    this.starter.hidden = !this.isEmpty || !startingFile(this.file.name, this.exercise.isFunction);
  }

  private listVersions(): void {
    const items = this.drafts.versions().map(({ time, files }) => {
      const lines = files.reduce((all, { text }) => all + text.trimEnd().split('\n').length, 0);
      const names = files.map(({ name }) => name).join(', ');
      const restore = button({ class: 'quiet' }, () => this.replace(files), icon('undo'), labWords.restore);
      return el('li', {}, el('span', {}, labWords.version(time, names, lines)), restore);
    });
    fill(this.versions, ...(items.length > 0 ? items : [el('li', {}, labWords.noVersions)]));
  }
}
