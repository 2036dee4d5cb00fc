// A game's exact figures, which follow its settings as they are typed.
import { Core } from './core';
import { button, el, fill, icon } from './dom';
import { Editor } from './editor';
import { FigureView } from './figure';
import { Form } from './form';
import { announce } from './notices';
import type { Figure, GameInfo, Settings, Text } from './protocol';
import { report } from './report';
import type { Host, Screen } from './screen';
import { StudyPage } from './study';
import { joined, words } from './words';

const typingPause = 200;

export class OddsScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly form: Form;
  private readonly page: StudyPage;
  private readonly editor?: Editor;
  private readonly figures = el('div', { class: 'card figures' }, el('p', {}, words.working));
  private readonly charts = el('div', { class: 'charts' });
  private solver = new Core();
  private timer = 0;
  private updates = 0;

  constructor(
    host: Host,
    private readonly game: GameInfo,
    values: Settings,
  ) {
    this.title = joined([game.title, game.oddsTitle], ': ');
    const start = async () => host.start(game, (await this.editor?.settings()) ?? this.form.settings);
    const play = () => void start().catch((error: unknown) => this.form.refuse(error));
    const fields = (game.fields.odds ?? []).map((field) => ({ ...field, main: true }));
    this.form = new Form(
      game.key,
      fields,
      values,
      () => this.update(),
      button({ class: 'primary' }, play, icon('play'), words.play),
    );
    this.form.onChange((typed) => {
      clearTimeout(this.timer);
      this.element.setAttribute('aria-busy', 'true');
      this.timer = setTimeout(() => this.update(), typed ? typingPause : 0);
    });
    if (game.tools.length > 0) this.editor = new Editor(game, this.form, host.catalogue.boardBytes);
    const parts = [this.editor?.element, this.figures, this.charts];
    this.page = new StudyPage(host, game, 'odds', this.form, () => this.form.settings, ...parts);
    this.element = this.page.element;
  }

  shown(): void {
    this.update();
  }

  close(): void {
    clearTimeout(this.timer);
    this.editor?.close();
    this.solver.stop();
  }

  private update(): void {
    clearTimeout(this.timer);
    this.page.updateAddress();
    if (this.solver.isBusy) {
      this.solver.stop();
      this.solver = new Core();
    }
    this.element.setAttribute('aria-busy', 'true');
    const update = ++this.updates;
    this.editor?.tell(words.working);
    const solved = this.solve();
    Promise.all([this.editor?.draw(solved), solved]).then(
      () => update === this.updates && this.settle(false),
      (error: unknown) => {
        if (update !== this.updates) return;
        this.editor?.tell(this.form.showProblem(error)?.text, 'refused');
        this.settle(true);
      },
    );
  }

  private async solve(): Promise<Figure | null> {
    const findings = await this.solver.call('solve', { game: this.game.key, settings: this.form.settings });
    fill(this.figures, report(findings.report));
    fill(this.charts, ...findings.figures.map((figure) => FigureView.of(figure)));
    this.editor?.tell(findings.gist);
    announce(words.updated);
    return findings.board;
  }

  private settle(refused: boolean): void {
    this.element.setAttribute('aria-busy', 'false');
    this.charts.classList.toggle('outdated', refused);
    if (!refused) return;
    const shown = this.figures.querySelector('.report');
    if (shown) fill(this.figures, el('p', { class: 'stale' }, words.stale), shown);
    else fill(this.figures);
  }
}
