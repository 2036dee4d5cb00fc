// Edits a board with taps and strokes. The board's state and its undo history are the form's.
import { nameField } from './board-name';
import { Core, failureOf } from './core';
import { button, el, fill, icon, sleep } from './dom';
import { FigureView } from './figure';
import { bytesOf, download, fileChooser, fileName } from './files';
import type { GameForm } from './game-form';
import type { BoardView, Figure, GameInfo, Settings, Spot, Text, Tool } from './protocol';
import { noteScreenChange } from './taps';
import { joined, words } from './words';

// Milliseconds to wait for the solver's results before drawing the board without them. Drawing twice flickers.
const solverWait = 200;

export class Editor {
  readonly element: HTMLElement;
  /** Remarks on the board. They vary in length, so they go with the figures. */
  readonly notes = el('div', { class: 'help notes' });
  /** Where the player has moved the close-up. */
  middle?: Spot;
  private readonly core = new Core(); // answers taps while the solver is busy
  private readonly board = new FigureView((place) => this.tap(place));
  private readonly buttons: Map<Tool, HTMLElement>;
  /** All are laid in one place and all but one hidden, so that the board under them never moves. */
  private readonly helps: Map<Text, HTMLElement>;
  private readonly gist = el('p', { class: 'gist', role: 'status' }, words.working);
  private tool?: Tool;
  /** The first square tapped, for a tool that takes two, such as a ladder. */
  private held?: string;
  private edits = Promise.resolve();
  private view?: BoardView;
  private isStroking = false;
  private draws = 0;

  /** `redraw` is called when the close-up has moved. */
  constructor(
    private readonly game: GameInfo,
    private readonly form: GameForm,
    private readonly mostBytes: number,
    redraw: () => void,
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
    form.onChange(() => (this.held = undefined));
    offerUndo();
    const helps = pointing.flatMap(({ help, secondHelp }) => (secondHelp ? [help, secondHelp] : [help]));
    this.helps = new Map(helps.map((help) => [help, el('p', {}, help)]));
    this.element = el(
      'div',
      { class: 'editor' },
      el('div', { class: 'tabs', role: 'group', 'aria-label': words.tools }, ...this.buttons.values()),
      el(
        'div',
        { class: 'guide' },
        el('div', { class: 'help', role: 'status' }, ...this.helps.values()),
        undo,
      ),
      commands.length > 0 && el('div', { class: 'actions' }, ...commands),
      this.board.element,
      el('div', { class: 'gist-place' }, this.gist),
      form.keeper && nameField(game, form.keeper),
      el(
        'div',
        { class: 'tools' },
        button({ class: 'quiet' }, () => this.save(), icon('download'), words.downloadBoard),
        fileChooser({ class: 'quiet' }, words.openBoard, (file) => this.open(file)),
      ),
    );
    this.take(game.tools[0]);
    this.board.takePans((middle) => {
      this.middle = middle;
      redraw();
    });
    this.followStrokes();
  }

  /** `solved` may give the same board with the solver's results drawn on it. */
  async draw(solved: Promise<Figure | null>): Promise<void> {
    const draw = ++this.draws;
    const show = (figure: Figure | null) => draw === this.draws && figure && this.board.show(figure);
    const withFigures = solved.catch(() => null);
    const view = await this.core.call('viewBoard', { ...this.setUp(), middle: this.middle });
    const soon = await Promise.race([withFigures, sleep(solverWait)]);
    if (draw !== this.draws) return;
    this.middle ??= view.figure.closeUp?.middle; // or it would follow a piece that is moved
    show(soon ?? view.figure);
    if (!this.view) this.board.reveal();
    this.view = view;
    if (!this.isStroking) this.take(this.tool, this.held); // the close-up may move between two taps
    fill(this.notes, ...view.notes.map((line) => el('p', {}, line)));
    if (!soon) show(await withFigures);
  }

  /** The settings that the form leaves empty and the board has filled in. */
  async impliedSettings(): Promise<Settings> {
    await this.edits;
    await this.form.settled();
    return (await this.core.call('viewBoard', this.setUp())).implied;
  }

  /** Sets the line of text under the board. */
  tell(text: Text | undefined, kind: 'refused' | '' = ''): void {
    this.gist.className = kind ? 'gist problem' : 'gist';
    fill(this.gist, text);
  }

  close(): void {
    this.core.stop();
  }

  private setUp() {
    return { game: this.game.key, settings: this.form.settings };
  }

  private take(tool: Tool | undefined, held?: string): void {
    this.tool = tool;
    this.held = held;
    for (const [one, element] of this.buttons) element.setAttribute('aria-pressed', String(one === tool));
    const help = held === undefined ? tool?.help : tool?.secondHelp;
    for (const [one, element] of this.helps) element.classList.toggle('unshown', one !== help);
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
      await this.form.settled();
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

  private save(): void {
    this.inTurn(async () => {
      const { name, text } = await this.core.call('writeBoard', this.setUp());
      const own = this.form.keeper?.board?.name;
      download(own ? name.replace(/^\w+/, fileName(own)) : name, new Blob([text], { type: 'text/plain' }));
    });
  }

  private open(file: File): void {
    this.inTurn(async () => {
      const bytes = await bytesOf(file, this.mostBytes);
      const { form } = this;
      form.choose(await this.core.call('readBoard', { game: this.game.key }, bytes));
      form.keeper?.adopt(file.name.replace(/(?<=.)\.[^.]*$/, ''));
    }, words.badFile(file.name));
  }

  private inTurn(task: () => Promise<void>, ...context: Text[]): void {
    this.edits = this.edits.then(task).catch((error: unknown) => {
      const failure = failureOf(error);
      if (!failure) return;
      this.take(this.tool);
      this.tell(joined([...context, failure.text]), 'refused');
    });
  }
}
