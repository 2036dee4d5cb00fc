// A game's exact figures, which follow its settings as they are typed.
import { Core, failureOf } from './core';
import { button, el, fill, icon } from './dom';
import { FigureView } from './figure';
import { Form } from './form';
import { announce } from './notices';
import type { Game, Text } from './protocol';
import { report } from './report';
import type { Host, Screen } from './screen';
import { studyPage } from './study';
import { joined, words } from './words';

const typingPause = 200;

export class OddsScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly form: Form;
  private readonly editor?: FigureView;
  private readonly tapProblem = el('p', { class: 'problem', role: 'alert' });
  private readonly figures = el('div', { class: 'card figures' }, el('p', {}, words.working));
  private readonly charts = el('div', { class: 'charts' });
  private readonly quick = new Core(); // answers taps while the solver is busy
  private solver = new Core();
  private taps = Promise.resolve();
  private timer = 0;
  private updates = 0;

  constructor(
    host: Host,
    private readonly game: Game,
  ) {
    this.title = joined([game.title, words.odds], ': ');
    const play = () =>
      void host
        .start(game, this.form.settings)
        .catch((error: unknown) => this.form.showProblem(error)?.focus());
    const fields = game.fields.map((field) => ({ ...field, main: field.setting !== 'seed' }));
    this.form = new Form(
      game.key,
      fields,
      () => this.update(),
      button({ class: 'primary' }, play, icon('play'), words.play),
    );
    this.form.onChange = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.update(), typingPause);
    };
    if (game.editable) {
      this.editor = new FigureView((square) => {
        this.taps = this.taps.then(() => this.tap(Number(square)));
      });
    }
    const board = this.editor && el('div', { class: 'editor' }, this.editor.element, this.tapProblem);
    this.element = studyPage(game, 'odds', this.form.element, board, this.figures, this.charts);
    this.update();
  }

  close(): void {
    clearTimeout(this.timer);
    this.quick.stop();
    this.solver.stop();
  }

  private get setUp() {
    return { game: this.game.key, settings: this.form.settings };
  }

  private async tap(square: number): Promise<void> {
    try {
      this.form.set(await this.quick.call('tap', { ...this.setUp, square }));
      this.update();
    } catch (error) {
      fill(this.tapProblem, failureOf(error)?.text);
    }
  }

  private update(): void {
    clearTimeout(this.timer);
    fill(this.tapProblem);
    if (this.solver.isBusy) {
      this.solver.stop();
      this.solver = new Core();
    }
    this.element.setAttribute('aria-busy', 'true');
    const update = ++this.updates;
    Promise.all([this.drawBoard(), this.solve()]).then(
      () => update === this.updates && this.settle(false),
      (error: unknown) => {
        if (update !== this.updates) return;
        this.form.showProblem(error);
        this.settle(true);
      },
    );
  }

  private async drawBoard(): Promise<void> {
    this.editor?.show(await this.quick.call('editor', this.setUp));
  }

  private async solve(): Promise<void> {
    const findings = await this.solver.call('solve', this.setUp);
    fill(this.figures, report(findings.report));
    fill(this.charts, ...findings.figures.map((figure) => FigureView.of(figure)));
    announce(words.updated);
  }

  private settle(refused: boolean): void {
    this.element.setAttribute('aria-busy', 'false');
    if (!refused) return;
    const shown = this.figures.querySelector('.report');
    if (shown) fill(this.figures, el('p', { class: 'stale' }, words.stale), shown);
    else fill(this.figures);
  }
}
