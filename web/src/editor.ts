// Changes a board by pointing at it. The board itself is in the form's fields, which also keep the steps to undo.
import { Core, failureOf } from './core';
import { button, el, fill, icon, reveal } from './dom';
import { FigureView } from './figure';
import { download, fileChooser, textOf } from './files';
import type { Form } from './form';
import type { Game, Settings, Text, Tool } from './protocol';
import { newMoment } from './taps';
import { joined, words } from './words';

export class Editor {
  readonly element: HTMLElement;
  private readonly core = new Core(); // answers taps while the solver is busy
  private readonly board = new FigureView((place) => this.tap(place));
  private readonly buttons: Map<Tool, HTMLElement>;
  private readonly help = el('p', { class: 'help', role: 'status' });
  private readonly gist = el('p', { role: 'status' });
  private readonly notes = el('div', { class: 'help notes' });
  private tool?: Tool;
  /** The first place of a tool that takes two. */
  private held?: string;
  private edits = Promise.resolve();

  constructor(
    private readonly game: Game,
    private readonly form: Form,
    private readonly mostBytes: number,
  ) {
    const toolButton = (tool: Tool) => button({}, () => this.take(tool), tool.label);
    this.buttons = new Map(game.tools.map((tool) => [tool, toolButton(tool)]));
    const undo = button({ class: 'quiet' }, () => form.undo(), icon('undo'), words.undo);
    const offerUndo = () => undo.setAttribute('aria-disabled', String(!form.canUndo));
    form.onChange(offerUndo);
    offerUndo();
    this.element = el(
      'div',
      { class: 'editor' },
      el('div', { class: 'tabs', role: 'group', 'aria-label': words.tools }, ...this.buttons.values()),
      this.help,
      this.board.element,
      this.gist,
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
  }

  async draw(): Promise<void> {
    const { figure, lines } = await this.core.call('viewBoard', this.setUp());
    this.board.show(figure);
    this.take(this.tool);
    fill(this.notes, ...lines.map((line) => el('p', {}, line)));
  }

  /** One line under the board. */
  tell(text: Text | undefined, kind: 'refused' | '' = ''): void {
    this.gist.className = kind ? 'gist problem' : 'gist';
    fill(this.gist, text);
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
    this.board.mark(held);
  }

  private tap(place: string): void {
    const { tool, held } = this;
    if (!tool) return;
    newMoment();
    if (tool.secondHelp && held === undefined) return this.take(tool, place);
    this.take(tool);
    if (held === place) return;
    const places = held === undefined ? { at: place, to: '' } : { at: held, to: place };
    this.inTurn(async () => {
      this.form.set(await this.core.call('editBoard', { ...this.setUp(), tool: tool.key, ...places }));
    });
  }

  /** A new size drops what no longer fits. It is cut from the board as it was, since 100 is typed by way of 10. */
  private followSize(): void {
    const field = this.form.element.querySelector<HTMLInputElement>('[name=squares]');
    let whole: Settings | undefined;
    field?.addEventListener('focus', () => (whole = this.form.settings));
    field?.addEventListener('input', () => {
      const at = field.value;
      const resized = (values: Settings) => field.value === at && this.form.amend({ ...values, squares: at });
      // If that is no size, the form says why once it tries it.
      this.core
        .call('editBoard', { ...this.setUp(whole), tool: 'squares', at, to: '' })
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
      const text = await textOf(file, this.mostBytes);
      this.form.set(await this.core.call('readBoard', { game: this.game.key }, text));
    }, words.badFile(file.name));
  }

  private inTurn(task: () => Promise<void>, ...context: Text[]): void {
    this.edits = this.edits.then(task).catch((error: unknown) => {
      const failure = failureOf(error);
      if (!failure) return;
      this.tell(joined([...context, failure.text]), 'refused');
      reveal(this.gist);
    });
  }
}
