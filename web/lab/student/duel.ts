// The student's robber on the game's own board, against the student or against perfect cops.
import { failureOf } from '../../src/core';
import { button, el, fill, icon, reveal, sleep } from '../../src/dom';
import { FigureView } from '../../src/figure';
import { announce } from '../../src/notices';
import { answerForKey, helpButton, pad } from '../../src/pad';
import type { Control, Text } from '../../src/protocol';
import { chips } from '../../src/report';
import { Cell } from '../cell';
import { Meter } from '../frame';
import type { Round, SetUp, SourceFile } from '../protocol';
import { labWords } from '../words';
import { LabWorker } from '../workers';

const betweenMoves = 250;
const mostLinesShown = 3;

export class Duel {
  readonly element: HTMLElement;
  private readonly desk = new LabWorker('desk');
  private readonly cell = new Cell(this.desk, (doing) => this.isOpen || this.meter.show(doing));
  private readonly meter = new Meter(() => this.onClose());
  private readonly board = new FigureView((answer) => this.send(answer));
  private readonly mover = el('h3', { class: 'turn' });
  private readonly lines = el('div', { class: 'lines' });
  private readonly status = el('ul', { class: 'status' });
  private readonly best = el('p', { class: 'best' });
  private readonly problem = el('p', { class: 'problem', role: 'alert' });
  private readonly buttons = el('div', { class: 'controls' });
  private readonly arena: HTMLElement;
  private controls: Control[] = [];
  private queue = Promise.resolve();
  private isWatched = false;
  private isOpen = false;
  private isAsking = false;

  constructor(private readonly onClose: () => void) {
    const close = button({ class: 'quiet' }, onClose, icon('close'), labWords.closeGame);
    const parts = [this.board.element, this.mover, this.buttons, this.lines, this.best, this.status];
    this.arena = el('div', { class: 'playing', hidden: '' }, ...parts);
    this.element = el(
      'section',
      { class: 'card duel', tabindex: '-1', 'aria-label': labWords.duel },
      el('div', { class: 'card-top' }, el('h2', {}, labWords.duel), close),
      this.meter.element,
      this.problem,
      this.arena,
    );
    this.element.addEventListener('keydown', (event) => this.takeKey(event));
  }

  start(setUp: SetUp, files: SourceFile[], isWatched: boolean): void {
    this.isWatched = isWatched;
    this.meter.show(labWords.reading);
    this.enqueue(async () => {
      await this.desk.call('set', setUp);
      const [row] = await this.desk.call('own', { files });
      if (!row?.isUnchecked) return this.tell(row?.comment);
      await this.cell.open(setUp, 0);
      const seed = Math.floor(Math.random() * 1_000_000);
      const { controls, helps, round } = await this.cell.run('duel', { seed, isWatched });
      this.controls = isWatched ? [] : [...controls, ...helps];
      const send = (answer: string) => this.send(answer);
      const actions = el('div', { class: 'actions' }, ...helps.map((help) => helpButton(help, send)));
      if (!isWatched) fill(this.buttons, pad(controls, send), actions);
      this.isOpen = true;
      this.arena.hidden = false;
      this.meter.hide();
      this.board.show(round.figure);
      reveal(this.element);
      await this.follow(round);
    });
  }

  close(): void {
    this.cell.stop();
    this.desk.stop();
  }

  private takeKey(event: KeyboardEvent): void {
    const answer = answerForKey(this.controls, event.key);
    if (answer === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) this.send(answer);
  }

  private send(typed: string): void {
    this.board.hurry();
    this.enqueue(async () => {
      if (this.isAsking) await this.follow(await this.cell.run('answer', { typed }));
    });
  }

  private enqueue(task: () => Promise<void>): void {
    this.queue = this.queue.then(task).catch((error: unknown) => this.tell(failureOf(error)?.text));
  }

  private tell(problem?: Text): void {
    this.isAsking = false;
    this.buttons.hidden = true;
    this.meter.hide();
    fill(this.mover);
    fill(this.problem, problem && el('b', {}, labWords.robberFailed), problem);
  }

  private async follow(first: Round): Promise<void> {
    let lines: Text[] = [];
    for (let round = first; ; round = await this.cell.run('advance', {})) {
      lines = [...lines, ...round.lines].slice(-mostLinesShown);
      this.board.show(round.figure);
      fill(this.mover, round.over ? round.result : (round.asking ?? labWords.watching));
      fill(this.best, round.best);
      fill(this.lines, ...lines.map((line) => el('p', { class: round.kind }, line)));
      fill(this.status, ...chips(round.status));
      this.isAsking = round.asking !== null && !round.over && !this.isWatched;
      this.buttons.hidden = round.over;
      await this.board.animate();
      if (round.over) return announce(round.result, round.best);
      if (round.asking && !this.isWatched) return announce(...lines, round.figure.description, round.asking);
      if (this.isWatched) await sleep(betweenMoves);
    }
  }
}
