import { Core } from './core';
import { el, fill, icon, sleep, wantsMotion } from './dom';
import { FigureView } from './figure';
import { Form } from './form';
import { announce } from './notices';
import type { Findings, Game, Text } from './protocol';
import { report } from './report';
import type { Host, Screen } from './screen';
import { studyPage } from './study';
import { joined, words } from './words';

// The core plays tens of thousands of games before its first news, and by then the bars lie on the curve.
// Short runs with the same seed come first, so that they can be seen getting there.
const rehearsals = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000];
const rehearsalPause = 280;

export class SimulationScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly form: Form;
  private readonly starter = el('button', { class: 'primary' });
  private readonly progress = el('progress', { value: '0', 'aria-label': words.simulation });
  private readonly chart = new FigureView();
  private readonly figures = el('div', { class: 'card figures' }, el('p', {}, words.aboutSimulation));
  private core?: Core;

  constructor(
    private readonly host: Host,
    private readonly game: Game,
  ) {
    this.title = joined([game.title, words.simulation], ': ');
    this.form = new Form(
      game.key,
      [...game.fields, host.catalogue.gamesField],
      () => this.toggle(),
      this.starter,
      this.progress,
    );
    this.chart.element.hidden = true;
    const charts = el('div', { class: 'charts' }, this.chart.element);
    this.element = studyPage(game, 'simulation', this.form.element, charts, this.figures);
    this.toggle();
  }

  close(): void {
    this.use(undefined);
  }

  private use(core: Core | undefined): void {
    this.core?.stop();
    this.core = core;
    fill(this.starter, icon(core ? '.' : 'play'), core ? words.stop : words.simulate);
  }

  private toggle(): void {
    if (this.core) {
      this.use(undefined);
      announce(words.stopped);
      return;
    }
    const core = new Core();
    this.use(core);
    this.run(core)
      .catch((error: unknown) => this.form.showProblem(error)?.focus())
      .finally(() => {
        if (this.core === core) this.use(undefined);
      });
  }

  private async run(core: Core): Promise<void> {
    const settings: Record<string, string> = {
      games: this.host.catalogue.gamesField.usual,
      ...this.form.settings,
    };
    const simulate = async (games: number) => {
      const findings = await core.call('simulate', {
        game: this.game.key,
        settings: { ...settings, games: String(games) },
      });
      settings.seed = String(findings.seed);
      this.show(findings, games / Number(settings.games));
    };
    for (const games of rehearsals.filter((few) => few < Number(settings.games) && wantsMotion())) {
      await simulate(games);
      await sleep(rehearsalPause);
    }
    core.onNews = ({ findings, share }) => findings && this.show(findings, share);
    await simulate(Number(settings.games));
    announce(words.finished);
  }

  private show({ figures: [chart], report: blocks }: Findings, share: number): void {
    this.progress.value = share;
    this.chart.element.hidden = !chart;
    if (chart) this.chart.show(chart);
    fill(this.figures, report(blocks));
  }
}
