// The screen of a match.
import { parseAddress } from './address';
import { GameOver } from './game-over';
import type { Core } from './core';
import { button, el, fill, icon, sleep, wantsMotion } from './dom';
import { download } from './files';
import { FigureView } from './figure';
import { announce, notify, notifyOf } from './notices';
import { answerForKey, pad } from './pad';
import type { Frame, Game, Opening, Text } from './protocol';
import { chips } from './report';
import { gamePage } from './screen';
import type { Host, Screen } from './screen';
import { linkSharer } from './share';
import { keepGame } from './storage';
import type { KeptGame } from './storage';
import { verbatim, words } from './words';

const mostLinesShown = 4;

function coin(side: number): HTMLElement {
  const face = (name: string, number: number) => el('span', { class: name }, verbatim(number));
  return el('div', { class: 'coin', 'aria-hidden': 'true' }, face('up', side), face('down', 3 - side));
}

export class PlayScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly board = new FigureView((answer) => this.send(answer));
  private readonly mover = el('span', { class: 'mover' });
  private readonly turn = el('h2', { class: 'turn', tabindex: '-1' }, el('small', {}, words.now), this.mover);
  private readonly status = el('ul', { class: 'status' });
  private readonly lines = el('div', { class: 'lines' });
  private readonly autoButton = button({}, () => this.toggleAutomatic());
  private readonly playing: HTMLElement;
  private readonly ended = el('div', { class: 'ended', hidden: '' });
  private readonly quitButton = button({ class: 'quiet' }, () => this.send('q'), icon('flag'), words.endGame);
  private frame: Frame;
  private gameOver?: GameOver;
  private queue = Promise.resolve();
  private queued = 0;
  private automatic?: symbol;
  private warned = false;

  constructor(
    private readonly host: Host,
    private readonly game: Game,
    private readonly core: Core,
    private readonly opening: Opening,
    private readonly kept: KeptGame,
  ) {
    this.title = game.title;
    this.frame = opening.frame;
    this.playing = this.playingPanel();
    const seed = el('p', { class: 'seed' }, words.seed(opening.seed));
    const panel = el('div', { class: 'panel card' }, this.playing, this.ended);
    const side = el('div', { class: 'side' }, panel, this.tools());
    this.element = gamePage(game, seed, el('div', { class: 'arena' }, this.board.element, side));
    this.setAutomatic(undefined);
    this.board.show(this.frame.figure);
    this.enqueue(() =>
      this.follow({ ...this.frame, kind: kept.stage === 'quit' ? 'quit' : this.frame.kind }),
    );
  }

  takeKey({ key, repeat }: KeyboardEvent): boolean {
    if (this.gameOver) return this.gameOver.takeKey(key);
    const answer = key.toLowerCase() === 'q' ? 'q' : answerForKey(this.opening.controls, key);
    if (answer !== undefined && !repeat) this.send(answer);
    return answer !== undefined;
  }

  close(): void {
    this.automatic = undefined;
    this.core.stop();
  }

  private playingPanel(): HTMLElement {
    const { controls, coached } = this.opening;
    const helps = coached
      ? [
          button({}, () => this.send('hint'), icon('hint'), words.hint),
          button({}, () => this.send('undo'), icon('undo'), words.undo),
        ]
      : [];
    // With one control there is nothing to decide.
    if (controls.length === 1) helps.push(this.autoButton);
    return el(
      'div',
      { class: 'playing' },
      el('div', { class: 'telling' }, this.turn, this.lines),
      el(
        'div',
        { class: 'controls' },
        pad(controls, (answer) => this.send(answer)),
        helps.length > 0 && el('div', { class: 'actions' }, ...helps),
      ),
      this.status,
      el('p', { class: 'help' }, this.game.rules),
      el('p', { class: 'help' }, this.game.howToPlay),
    );
  }

  private tools(): HTMLElement {
    const name = `recreo-${this.game.key}-${this.opening.seed}.jsonl`;
    const save = () => download(name, new Blob([this.kept.save], { type: 'application/x-ndjson' }));
    const sharer = parseAddress(this.kept.address).page === '' ? linkSharer(this.kept.address) : undefined;
    const saver = button({ class: 'quiet' }, save, icon('download'), words.download);
    return el(
      'div',
      {},
      el('div', { class: 'tools' }, sharer?.button, saver, this.quitButton),
      sharer?.place,
    );
  }

  private nextGames(): HTMLElement {
    const { page, settings } = parseAddress(this.kept.address);
    const unseeded = Object.fromEntries(Object.entries(settings).filter(([name]) => name !== 'seed'));
    const another = () => void this.host.start(this.game, unseeded).catch(notifyOf);
    const again = () => void this.host.restart(this.kept.address, this.opening.header).catch(notifyOf);
    return el(
      'div',
      { class: 'actions' },
      page === ''
        ? button({ class: 'primary' }, another, words.newGame)
        : el('a', { class: 'button primary', href: '#' }, words.newGame),
      this.frame.over
        ? button({}, again, words.sameStart)
        : button({}, () => this.keepPlaying(), words.keepPlaying),
    );
  }

  /** Answers wait their turn, and hurry the animation that they wait for. */
  private send(typed: string): void {
    this.board.hurry();
    this.enqueue(async () => {
      if (!this.gameOver) await this.follow(await this.core.call('answer', { typed }));
    });
  }

  private enqueue(task: () => Promise<void>): void {
    this.queued++;
    this.element.setAttribute('aria-busy', 'true');
    this.queue = this.queue
      .then(task)
      .catch((error: unknown) => {
        this.setAutomatic(undefined);
        notifyOf(error);
      })
      .finally(() => this.element.setAttribute('aria-busy', String(--this.queued > 0)));
  }

  /** Shows a frame, and those that the core goes on to by itself, until the player is asked or the game ends. */
  private async follow(first: Frame): Promise<void> {
    let lines: Text[] = [];
    for (this.frame = first; ; this.frame = await this.core.call('advance', {})) {
      lines = [...lines, ...this.frame.lines].slice(-mostLinesShown);
      this.keep();
      await this.present(lines);
      if (this.frame.over || this.frame.kind === 'quit') return this.finish(lines);
      if (this.frame.asking)
        return announce(...lines, this.frame.figure.description, ...this.frame.status, this.frame.asking);
    }
  }

  private keep(): void {
    const { unsaved, over, kind } = this.frame;
    this.kept.save += unsaved;
    const begun = this.kept.save.length > this.opening.header.length;
    this.kept.stage = over ? 'over' : kind === 'quit' ? 'quit' : begun ? 'playing' : 'new';
    if (keepGame(this.kept) || this.warned) return;
    this.warned = true;
    notify(words.notKept);
  }

  private async present(lines: Text[]): Promise<void> {
    const { figure, kind, asking, status } = this.frame;
    this.board.show(figure);
    if ((kind === 'moved' || kind === 'undone') && this.queued === 1) await this.board.animate();
    if (asking) fill(this.mover, asking);
    const tossed = this.kept.stage === 'new' && this.opening.coin;
    fill(this.lines, tossed ? coin(tossed) : null, ...lines.map((line) => el('p', { class: kind }, line)));
    fill(this.status, ...chips(status));
  }

  private async finish(lines: Text[]): Promise<void> {
    this.setAutomatic(undefined);
    this.gameOver = new GameOver(this.core, this.board, await this.core.call('ending', {}), this.frame);
    fill(this.ended, this.gameOver.element, this.nextGames());
    this.setEnded(true);
    this.gameOver.heading.focus();
    announce(...lines);
  }

  private keepPlaying(): void {
    this.gameOver?.close();
    this.gameOver = undefined;
    fill(this.ended);
    this.setEnded(false);
    this.turn.focus();
    this.enqueue(() => this.follow({ ...this.frame, kind: 'remarked', unsaved: '' }));
  }

  private setEnded(ended: boolean): void {
    this.board.takesTaps = !ended;
    this.playing.hidden = this.quitButton.hidden = ended;
    this.ended.hidden = !ended;
  }

  private setAutomatic(run: symbol | undefined): void {
    this.automatic = run;
    fill(this.autoButton, icon(run ? '.' : 'play'), run ? words.pause : words.automatic);
  }

  private toggleAutomatic(): void {
    this.setAutomatic(this.automatic ? undefined : Symbol());
    void this.playAutomatically(this.automatic);
  }

  private async playAutomatically(run: symbol | undefined): Promise<void> {
    const [only] = this.opening.controls;
    while (only && run && run === this.automatic) {
      this.send(only.answer);
      await this.queue;
      await sleep(wantsMotion() ? 300 : 600);
    }
  }
}
