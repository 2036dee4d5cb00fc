// One press of Check. Where the checker is lost in a program's own questions, it tries the student's answers.
import { Stopped } from '../../src/core';
import { Cell } from '../cell';
import type { OnProgress } from '../cell';
import type { Progress, SetUp, SourceFile } from '../protocol';
import { LabWorker } from '../workers';

const longestWay = 10;

export interface Checked {
  /** It has the result, with its cases. Whoever gets it must stop it. */
  desk: LabWorker;
  setUp: SetUp;
  progress: Progress;
  /** The student's answers that it began with. */
  way: string[];
}

const unknownIn = ({ progress }: Checked) =>
  progress.checks.filter(({ outcome }) => outcome === 'unknown').length;

/**
 * Nobody said where the menu ends and the game begins, so each beginning of the answers is a way, the shortest
 * first. The setting has commas between its answers, and so cannot hold one.
 */
export function waysIn(answers: string[]): string[][] {
  const usable = answers.slice(0, longestWay);
  const comma = usable.findIndex((answer) => answer.includes(','));
  return usable.slice(0, comma < 0 ? undefined : comma).map((_, last) => usable.slice(0, last + 1));
}

export class Checking {
  private readonly desks = new Set<LabWorker>();
  private cell?: Cell;
  private isStopped = false;

  constructor(
    private readonly setUp: SetUp,
    private readonly files: SourceFile[],
    private readonly onProgress: OnProgress,
  ) {}

  /** A way is only tried where the checker's own fails, so one that an edit has outdated does no harm. */
  async best(ways: string[][]): Promise<Checked> {
    try {
      let best = await this.check([]);
      for (const way of ways) {
        if (!best.progress.mayBeLost) break;
        const other = await this.check(way);
        if (unknownIn(other) < unknownIn(best) && other.progress.share >= best.progress.share) best = other;
      }
      this.desks.delete(best.desk);
      return best;
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.isStopped = true;
    this.cell?.stop();
    for (const desk of this.desks) desk.stop();
  }

  private async check(way: string[]): Promise<Checked> {
    if (this.isStopped) throw new Stopped();
    const setUp =
      way.length > 0
        ? { ...this.setUp, settings: { ...this.setUp.settings, answers: way.join() } }
        : this.setUp;
    const desk = new LabWorker('desk');
    this.desks.add(desk);
    const cell = (this.cell = new Cell(desk, this.onProgress));
    await desk.call('set', setUp);
    const [row] = await desk.call('own', { files: this.files });
    if (row?.isUnchecked) await cell.examine(setUp, 0);
    return { desk, setUp, way, progress: await desk.call('progress', { student: 0 }) };
  }
}
