// A game's exact figures, which follow its settings as they are typed.
import { Core } from './core';
import { button, el, fill, icon } from './dom';
import { draftOf } from './drafts';
import { Editor } from './editor';
import { FigureView } from './figure';
import { GameForm } from './game-form';
import { announce } from './notices';
import type { Figure, GameInfo, Settings, Text } from './protocol';
import { report } from './report';
import type { Host, Screen } from './screen';
import { StudyPage } from './study';
import { idleCore } from './waiting';
import { joined, words } from './words';

const typingPause = 200;

export class OddsScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly form: GameForm;
  private readonly page: StudyPage;
  private readonly editor?: Editor;
  private readonly figures = el('div', { class: 'card figures' }, el('p', {}, words.working));
  private readonly charts = el('div', { class: 'charts' });
  private solver = new Core();
  private timer = 0;
  private updates = 0;
  private isRefused = false;

  constructor(
    private readonly host: Host,
    private readonly game: GameInfo,
    values: Settings,
  ) {
    this.title = joined([game.title, game.oddsTitle], ': ');
    const play = () => void this.play().catch((error: unknown) => this.form.refuse(error));
    const player = button({ class: 'primary' }, play, icon('play'), words.play);
    this.form = new GameForm(game, 'odds', values, () => this.update(), player);
    this.form.onChange(({ typed }) => {
      clearTimeout(this.timer);
      this.element.setAttribute('aria-busy', 'true');
      this.timer = setTimeout(() => this.update(), typed ? typingPause : 0);
    });
    if (game.tools.length > 0)
      this.editor = new Editor(game, this.form, host.catalogue.boardBytes, () => this.update());
    const results = el('div', { class: 'findings' }, this.editor?.notes, this.figures);
    const shown = () => (this.isRefused ? undefined : this.form.settings);
    this.page = new StudyPage(
      host,
      game,
      'odds',
      this.form,
      shown,
      this.editor?.element,
      results,
      this.charts,
    );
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

  /** The players are those of the game that led here, or else those last named on the home page. */
  private async play(): Promise<void> {
    const { game, host } = this;
    const implied = await this.editor?.impliedSettings();
    const last = host.lastGameOf(game);
    const names = last ? (await idleCore().call('summary', {}, last.save)).names.join() : draftOf(game).names;
    await host.start(game, await this.form.settingsToPlay({ ...implied, names: names ?? '' }));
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
    const solved = this.solve();
    Promise.all([this.editor?.draw(solved), solved, this.form.settled()]).then(
      () => update === this.updates && this.settle(false),
      (error: unknown) => {
        if (update !== this.updates) return;
        const failure = this.form.showProblem(error);
        this.editor?.tell(failure?.text, 'refused');
        this.settle(true);
      },
    );
  }

  private async solve(): Promise<Figure | null> {
    const setUp = { game: this.game.key, settings: this.form.settings };
    const findings = await this.solver.call('solve', { ...setUp, middle: this.editor?.middle });
    fill(this.figures, report(findings.report));
    fill(this.charts, ...findings.figures.map((figure) => FigureView.of(figure)));
    this.editor?.tell(findings.gist);
    announce(words.updated);
    return findings.board;
  }

  private settle(refused: boolean): void {
    this.element.setAttribute('aria-busy', 'false');
    this.isRefused = refused;
    this.charts.classList.toggle('outdated', refused);
    if (!refused) return;
    const shown = this.figures.querySelector('.report');
    if (shown) fill(this.figures, el('p', { class: 'stale' }, words.stale), shown);
    else fill(this.figures);
  }
}
