import { Core } from './core';
import { button, el, fill, icon, sleep, wantsMotion } from './dom';
import { FigureView } from './figure';
import { GameForm } from './game-form';
import type { Findings, GameInfo, Settings, Text } from './protocol';
import { report } from './report';
import type { Host, Screen } from './screen';
import { StudyPage } from './study';
import { joined, words } from './words';

// By the core's first progress report the histogram already matches the exact curve. These short runs with the
// same seed are shown first, so that the user sees it converge.
const shortRuns = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000];
const shortRunPause = 280;

type RunState = 'idle' | 'running' | 'finished' | 'stopped' | 'outdated';

export class SimulationScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly form: GameForm;
  private readonly page: StudyPage;
  private readonly stopper = button({}, () => this.stop(), icon('.'), words.stop);
  private readonly progress = el('progress', { value: '0', 'aria-label': words.simulation });
  private readonly standing = el('p', { class: 'standing', role: 'status' });
  private readonly chart = new FigureView();
  private readonly figures = el('div', { class: 'card figures' }, el('p', {}, words.aboutSimulation));
  private readonly usualGames: number;
  private core?: Core;
  /** The run whose results are on the screen. Cleared when the form changes. */
  private sample?: { seed: string; games: number; asked: number };

  constructor(
    host: Host,
    private readonly game: GameInfo,
    values: Settings,
  ) {
    this.title = joined([game.title, words.simulation], ': ');
    const fields = game.fields.simulation ?? [];
    this.usualGames = Number(fields.find(({ setting }) => setting === 'games')?.usual);
    const starter = el('button', { class: 'primary' }, icon('play'), words.simulate);
    this.form = new GameForm(game, 'simulation', values, () => this.start(), starter, this.stopper);
    this.form.onChange(() => {
      this.page.updateAddress();
      this.sample = undefined;
      this.settle(this.chart.element.hidden ? 'idle' : 'outdated');
    });
    this.chart.element.hidden = true;
    const meter = el('div', { class: 'meter' }, this.progress, this.standing);
    const charts = el('div', { class: 'charts' }, this.chart.element);
    this.page = new StudyPage(
      host,
      game,
      'simulation',
      this.form,
      () => this.shownSettings(),
      meter,
      charts,
      this.figures,
    );
    this.element = this.page.element;
  }

  /** Starts by itself, unless the link asks for more games than the default. */
  shown(): void {
    this.page.updateAddress();
    if (Number(this.form.values.games) <= this.usualGames) this.start();
    else this.settle('idle');
  }

  close(): void {
    this.core?.stop();
  }

  /** A run of as many games as a stopped one had played gives its figures again. */
  private shownSettings(): Settings | undefined {
    if (!this.sample) return undefined;
    const { seed, games, asked } = this.sample;
    return { ...this.form.settings, seed, ...(!this.core && games < asked && { games: String(games) }) };
  }

  private stop(): void {
    this.settle(this.sample ? 'stopped' : this.chart.element.hidden ? 'idle' : 'outdated');
  }

  /** Stops any run, and shows the new state. */
  private settle(standing: RunState): void {
    this.core?.stop();
    this.core = standing === 'running' ? new Core() : undefined;
    this.element.dataset.standing = standing;
    if (standing !== 'finished') this.page.withdrawLink();
    this.stopper.setAttribute('aria-disabled', String(standing !== 'running'));
    if (standing !== 'finished' && standing !== 'stopped') this.progress.value = 0;
    const { games = 0, asked = 0 } = this.sample ?? {};
    fill(this.standing, standing === 'stopped' ? words.stoppedAfter(games, asked) : words.standing[standing]);
  }

  private start(): void {
    this.sample = undefined;
    this.settle('running');
    const { core } = this;
    if (!core) return;
    this.run(core).then(
      () => this.settle('finished'),
      (error: unknown) => {
        if (this.core !== core) return;
        this.stop();
        this.form.refuse(error);
      },
    );
  }

  private async run(core: Core): Promise<void> {
    const setUp = { game: this.game.key, settings: { ...this.form.settings } };
    // The core reads the number, which may be typed as 1e9 or 5,000.
    const values = await core.call('link', { ...setUp, screen: 'simulation' });
    const asked = Number(values.games ?? this.usualGames);
    const simulate = async (games: number) => {
      setUp.settings.games = String(games);
      const findings = await core.call('simulate', setUp);
      setUp.settings.seed = String(findings.seed);
      this.show(findings, asked);
    };
    for (const games of shortRuns.filter((few) => few < asked && wantsMotion())) {
      await simulate(games);
      await sleep(shortRunPause);
    }
    core.onNews = ({ findings }) => findings && this.show(findings, asked);
    await simulate(asked);
  }

  private show({ figures: [chart], report: blocks, seed, games }: Findings, asked: number): void {
    this.sample = { seed: String(seed), games, asked };
    this.progress.value = games / asked;
    this.chart.element.hidden = !chart;
    if (chart) this.chart.show(chart);
    fill(this.figures, report(blocks));
  }
}
