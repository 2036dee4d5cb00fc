import type { Core } from './core';
import { drawCurtain } from './curtain';
import { button, el, fill, icon, reveal, sleep, wantsMotion } from './dom';
import { FigureView } from './figure';
import { GameOver } from './game-over';
import type { KeptGame } from './kept';
import { lookSwitch } from './look';
import { announce, notifyOf } from './notices';
import { answerForKey, helpButton, pad } from './pad';
import { nextGames, playTools } from './play-tools';
import type { Figure, Frame, GameInfo, Opening, Text } from './protocol';
import { afterPuzzle, puzzlesLink, starRow } from './puzzles';
import { chips } from './report';
import { gamePage } from './screen';
import type { Host, Screen } from './screen';
import { keepResult } from './stars';
import { isTap, noteScreenChange } from './taps';
import { verbatim, words } from './words';

const mostLinesShown = 4;

function coin(side: number): HTMLElement {
  const face = (name: string, number: number) => el('span', { class: name }, verbatim(number));
  return el('div', { class: 'coin', 'aria-hidden': 'true' }, face('up', side), face('down', 3 - side));
}

export class PlayScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly board = new FigureView((answer) => this.tap(answer));
  private readonly corner = el('p', { class: 'seed' });
  private readonly mover = el('span', { class: 'mover' });
  private readonly turn = el('h2', { class: 'turn', tabindex: '-1' }, el('small', {}, words.now), this.mover);
  private readonly status = el('ul', { class: 'status' });
  private readonly lines = el('div', { class: 'lines' });
  private readonly autoButton = button({ class: 'automatic' }, () => this.toggleAutomatic());
  private readonly controls = el('div', { class: 'controls' });
  private readonly playing: HTMLElement;
  private readonly ended = el('div', { class: 'ended', hidden: '' });
  private readonly quitButton = button({ class: 'quiet' }, () => this.send('q'), icon('flag'), words.endGame);
  private frame: Frame;
  private gameOver?: GameOver;
  /** The button that Enter presses once a puzzle is over. */
  private onward?: HTMLElement;
  private queue = Promise.resolve();
  private queued = 0;
  private automatic?: symbol;

  constructor(
    private readonly host: Host,
    private readonly game: GameInfo,
    private readonly core: Core,
    private readonly opening: Opening,
    private readonly kept: KeptGame,
    private readonly opensAtReplay: boolean,
  ) {
    this.title = game.title;
    this.frame = opening.frame;
    this.playing = this.playingPanel();
    fill(this.corner, opening.frame.puzzle ? puzzlesLink(game) : words.seed(opening.seed));
    const panel = el('div', { class: 'panel card' }, this.playing, this.ended);
    const side = el('div', { class: 'side' }, panel, playTools(game, opening, kept, this.quitButton));
    this.element = gamePage(game, this.corner, el('div', { class: 'arena' }, this.board.element, side));
    this.setAutomatic(undefined);
    this.board.show(this.frame.figure);
    if (opening.look) this.board.addSwitch(lookSwitch(core, opening, (figure) => this.redraw(figure)));
  }

  shown(): void {
    this.enqueue(async () => {
      if (this.opensAtReplay) {
        await this.finish([]);
        return this.gameOver?.open('replay');
      }
      const kind = this.kept.stage === 'quit' ? 'quit' : this.frame.kind;
      const firstMoves = this.follow({ ...this.frame, kind });
      // Only now, before any tap, may the page scroll by itself.
      reveal(this.lines);
      this.board.reveal();
      await firstMoves;
    });
  }

  takeKey({ key, repeat }: KeyboardEvent): boolean {
    if (this.gameOver) {
      if (this.gameOver.takeKey(key)) return true;
      if (key === 'Enter' && !repeat) this.onward?.click();
      return key === 'Enter';
    }
    const { controls, helps } = this.opening;
    const answer = key.toLowerCase() === 'q' ? 'q' : answerForKey([...controls, ...helps], key);
    if (answer !== undefined && !repeat) this.send(answer);
    return answer !== undefined;
  }

  close(): void {
    this.automatic = undefined;
    this.core.stop();
  }

  private playingPanel(): HTMLElement {
    const { controls } = this.opening;
    const helps = this.opening.helps.map((help) => helpButton(help, (answer) => this.send(answer)));
    // A game with one control has no decisions, so it can play itself.
    if (controls.length === 1) helps.push(this.autoButton);
    fill(
      this.controls,
      pad(controls, (answer, click) => (isTap(click) ? this.tap(answer) : this.point(answer))),
      helps.length > 0 && el('div', { class: 'actions' }, ...helps),
    );
    // Whatever varies in height comes after the buttons, so that they stay under the finger.
    return el(
      'div',
      { class: 'playing' },
      this.turn,
      this.controls,
      this.lines,
      this.status,
      ...this.opening.guidance.map((text) => el('p', { class: 'help' }, text)),
    );
  }

  private redraw(figure: Figure): void {
    this.frame = { ...this.frame, figure };
    if (this.gameOver) this.gameOver.redraw(figure);
    else this.board.show(figure);
  }

  /** A tap during an animation only finishes it, since the player has not yet seen the new position. */
  private tap(answer: string): void {
    if (this.queued > 0) this.board.hurry();
    else this.point(answer);
  }

  /** Sends a clicked answer. If it is secret, covers the screen, as the pointer or the focus would give it away. */
  private point(answer: string): void {
    const { secret } = this.frame;
    this.send(answer);
    if (!secret) return;
    this.turn.focus({ preventScroll: true }); // the curtain gives the focus back to where it was
    drawCurtain(this.element);
  }

  /** Queues an answer, and finishes any animation so that it need not wait. */
  private send(typed: string): void {
    noteScreenChange();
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

  /** Shows a frame and then the computer's moves, until it is a player's turn or the game ends. */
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
    const { unsaved, over, kind, puzzle } = this.frame;
    // Opening a finished save earns no stars.
    if (puzzle && kind === 'moved') keepResult(puzzle);
    this.kept.save += unsaved;
    const begun = this.kept.save.length > this.opening.header.length;
    this.kept.stage = over ? 'over' : !begun ? 'new' : kind === 'quit' ? 'quit' : 'playing';
    this.host.keep(this.kept);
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
    const result = await this.core.call('ending', {});
    const { over, figure, puzzle } = this.frame;
    const goOn = !over && button({}, () => this.keepPlaying(), words.keepPlaying);
    const next = puzzle
      ? afterPuzzle(this.host, this.game, puzzle)
      : nextGames(this.host, this.game, this.opening, this.kept);
    const actions = el('div', { class: 'actions' }, goOn, ...next);
    // After a puzzle the next one matters more than the report.
    const reward = puzzle && el('div', { class: 'reward' }, over && starRow(puzzle.stars), actions);
    this.gameOver = new GameOver(this.core, this.board, result, figure, reward);
    fill(this.ended, this.gameOver.element, !puzzle && actions);
    if (puzzle) fill(this.corner, puzzlesLink(this.game));
    this.onward = puzzle ? next[0] : undefined;
    this.setEnded(true);
    this.gameOver.heading.focus();
    if (reward) reveal(reward);
    announce(...lines);
  }

  private keepPlaying(): void {
    noteScreenChange();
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
    noteScreenChange();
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
