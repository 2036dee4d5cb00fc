// Edits a board with taps and strokes. The board's state and its undo history are the form's.
import { Core, failureOf } from './core';
import { button, el, fill, icon, reveal, sleep } from './dom';
import { FigureView } from './figure';
import { bytesOf, download, fileChooser } from './files';
import type { Form } from './form';
import type { BoardView, Figure, GameInfo, Settings, Text, Tool } from './protocol';
import { noteScreenChange } from './taps';
import { joined, words } from './words';

// Milliseconds to wait for the solver's results before drawing the board without them. Drawing twice flickers.
const solverWait = 200;

export class Editor {
  readonly element: HTMLElement;
  private readonly core = new Core(); // answers taps while the solver is busy
  private readonly board = new FigureView((place) => this.tap(place));
  private readonly buttons: Map<Tool, HTMLElement>;
  private readonly help = el('p', { class: 'help', role: 'status' });
  private readonly gist = el('p', { role: 'status' });
  private readonly notes = el('div', { class: 'help notes' });
  private tool?: Tool;
  /** The first square tapped, for a tool that takes two, such as a ladder. */
  private held?: string;
  private edits = Promise.resolve();
  private view?: BoardView;
  private isStroking = false;
  /** The last change was made on the board, so the line under it must come into view. */
  private answersPointer = false;
  private draws = 0;

  constructor(
    private readonly game: GameInfo,
    private readonly form: Form,
    private readonly mostBytes: number,
  ) {
    const toolButton = (tool: Tool) => button({}, () => this.take(tool), tool.label);
    const pointing = game.tools.filter(({ gesture }) => gesture !== 'none');
    this.buttons = new Map(pointing.map((tool) => [tool, toolButton(tool)]));
    const commands = game.tools
      .filter(({ gesture }) => gesture === 'none')
      .map((tool) => button({}, () => this.apply(tool, []), tool.label));
    const undo = button({ class: 'quiet' }, () => form.undo(), icon('undo'), words.undo);
    const offerUndo = () => undo.setAttribute('aria-disabled', String(!form.canUndo));
    form.onChange(offerUndo);
    form.onChange(() => (this.answersPointer = false));
    offerUndo();
    this.element = el(
      'div',
      { class: 'editor' },
      el('div', { class: 'tabs', role: 'group', 'aria-label': words.tools }, ...this.buttons.values()),
      this.help,
      this.board.element,
      this.gist,
      commands.length > 0 && el('div', { class: 'actions' }, ...commands),
      this.notes,
      el(
        'div',
        { class: 'tools' },
        undo,
        button({ class: 'quiet' }, () => this.save(), icon('download'), words.downloadBoard),
        fileChooser({ class: 'quiet' }, words.openBoard, (file) => this.open(file)),
      ),
    );
    this.take(game.tools[0]);
    this.followSize();
    this.followStrokes();
  }

  /** `solved` may give the same board with the solver's results drawn on it. */
  async draw(solved: Promise<Figure | null>): Promise<void> {
    const draw = ++this.draws;
    const show = (figure: Figure | null) => draw === this.draws && figure && this.board.show(figure);
    const withFigures = solved.catch(() => null);
    const view = await this.core.call('viewBoard', this.setUp());
    const soon = await Promise.race([withFigures, sleep(solverWait)]);
    if (draw !== this.draws) return;
    this.view = view;
    show(soon ?? view.figure);
    if (!this.isStroking) this.take(this.tool);
    fill(this.notes, ...view.notes.map((line) => el('p', {}, line)));
    if (!soon) show(await withFigures);
  }

  /** The form's settings, plus those that it leaves empty and the board has filled in. */
  async settings(): Promise<Settings> {
    await this.edits;
    const { implied } = await this.core.call('viewBoard', this.setUp());
    return { ...implied, ...this.form.settings };
  }

  /** Sets the line of text under the board. */
  tell(text: Text | undefined, kind: 'refused' | '' = ''): void {
    this.gist.className = kind ? 'gist problem' : 'gist';
    fill(this.gist, text);
    if (this.answersPointer && !this.isStroking) reveal(this.gist);
  }

  close(): void {
    this.core.stop();
  }

  private setUp(settings = this.form.settings) {
    return { game: this.game.key, settings };
  }

  private take(tool: Tool | undefined, held?: string): void {
    this.tool = tool;
    this.held = held;
    for (const [one, element] of this.buttons) element.setAttribute('aria-pressed', String(one === tool));
    fill(this.help, held === undefined ? tool?.help : tool?.secondHelp);
    this.element.dataset.gesture = tool?.gesture;
    this.board.mark([held]);
  }

  private tap(place: string): void {
    const { tool, held } = this;
    if (tool?.gesture !== 'tap') return;
    noteScreenChange();
    if (tool.secondHelp && held === undefined) return this.take(tool, place);
    this.take(tool);
    if (held === place) return;
    this.apply(tool, held === undefined ? [place] : [held, place]);
  }

  private apply({ key }: Tool, places: string[]): void {
    this.inTurn(async () => {
      this.form.set(await this.core.call('editBoard', { ...this.setUp(), tool: key, places }));
      this.answersPointer = places.length > 0;
    });
  }

  private followStrokes(): void {
    const isDrag = ([first = '']: string[]) => this.view?.handles.includes(first);
    this.board.takeStrokes({
      isReady: () => this.tool?.gesture === 'stroke',
      moved: (places) => {
        this.isStroking = true;
        this.board.mark(isDrag(places) ? places.slice(-1) : places);
      },
      ended: (places) => {
        this.isStroking = false;
        const isIdle = places.length === 0 || (isDrag(places) && places[0] === places.at(-1));
        if (this.tool && !isIdle) this.apply(this.tool, places);
        else this.board.mark([]);
      },
    });
  }

  /** Resizes the board as it was before the typing began. Otherwise typing 100 would lose all past square 10. */
  private followSize(): void {
    const field = this.form.element.querySelector<HTMLInputElement>('[name=squares]');
    let whole: Settings | undefined;
    field?.addEventListener('focus', () => (whole = this.form.settings));
    field?.addEventListener('input', () => {
      const at = field.value;
      const resized = (values: Settings) => field.value === at && this.form.amend({ ...values, squares: at });
      // An invalid size is ignored here, because the form reports it.
      this.core
        .call('editBoard', { ...this.setUp(whole), tool: 'squares', places: [at] })
        .then(resized, () => {});
    });
  }

  private save(): void {
    this.inTurn(async () => {
      const { name, text } = await this.core.call('writeBoard', this.setUp());
      download(name, new Blob([text], { type: 'text/plain' }));
    });
  }

  private open(file: File): void {
    this.inTurn(async () => {
      const bytes = await bytesOf(file, this.mostBytes);
      this.form.set(await this.core.call('readBoard', { game: this.game.key }, bytes));
    }, words.badFile(file.name));
  }

  private inTurn(task: () => Promise<void>, ...context: Text[]): void {
    this.edits = this.edits.then(task).catch((error: unknown) => {
      const failure = failureOf(error);
      if (!failure) return;
      this.take(this.tool);
      this.tell(joined([...context, failure.text]), 'refused');
      reveal(this.gist);
    });
  }
}
