// One student's program, in a worker that is made for it and ended after it.
import { Failure, Stopped } from '../src/core';
import type { Text } from '../src/protocol';
import type { Row, SetUp, Sittings } from './protocol';
import { labWords } from './words';
import { LabWorker, part } from './workers';

// A loop is normally stopped from within. This is for a single step that never returns, such as max(range(10 ** 15)).
const silentSeconds = 15;

let pythonSnapshot: Blob | undefined;

/** Without a share where that is not known. */
export type Progress = (doing: Text, share?: number) => void;

/** The program's worker hung or broke, which says nothing sure about the program. */
class Lost extends Failure {}

export class Cell {
  private worker?: LabWorker;
  private isStopped = false;

  constructor(
    private readonly desk: LabWorker,
    private readonly progress: Progress = () => undefined,
  ) {}

  async open(setUp: SetUp, student: number): Promise<void> {
    const { value: submission, file } = await this.desk.send('submission', { student });
    if (this.isStopped) throw new Stopped();
    const worker = (this.worker = new LabWorker(submission.tongue));
    this.progress(labWords.starting[submission.tongue]);
    if (submission.tongue === 'python') {
      const parts = await Promise.all([part('python-wasm'), part('python-library')]);
      const warmed = await worker.send('warm', {
        parts: pythonSnapshot ? [...parts, pythonSnapshot] : parts,
      });
      pythonSnapshot ??= warmed.file;
    }
    await worker.call('set', setUp);
    await worker.call('receive', submission, file);
  }

  /** `atDesk` is the same request as the desk must have it, where the student has another number. */
  async sit<Name extends keyof Sittings>(
    call: Name,
    request: Sittings[Name][0],
    atDesk = request,
  ): Promise<Sittings[Name][1]> {
    const { worker } = this;
    if (!worker) throw new Stopped();
    // Counted in ticks, so that a computer that sleeps loses no time.
    let silence = 0;
    const watch = setInterval(() => {
      if (++silence > silentSeconds) worker.stop(new Lost(labWords.hung(silentSeconds)));
    }, 1000);
    worker.onNews = (share) => {
      silence = 0;
      this.progress(labWords.checking, Number(share) || undefined);
    };
    this.progress(labWords.checking);
    const { file: transcript } = await worker
      .send(call, request)
      .catch((error: unknown) => {
        throw error instanceof Stopped || error instanceof Lost ? error : new Lost(labWords.broke);
      })
      .finally(() => clearInterval(watch));
    return (await this.desk.send(call, atDesk, transcript)).value as Sittings[Name][1];
  }

  /** Puts the exam to each of that student's programs, and leaves the result at the desk. */
  async examine(setUp: SetUp, student: number): Promise<Row> {
    for (;;) {
      const row = await this.examineNext(setUp, student);
      if (!row.isWaiting) return row;
    }
  }

  private async examineNext(setUp: SetUp, student: number): Promise<Row> {
    try {
      await this.open(setUp, student);
      return await this.sit('examine', { student: 0 }, { student });
    } catch (error) {
      if (!(error instanceof Lost)) throw error;
      return await this.desk.call('giveUp', { student, reason: error.text });
    } finally {
      this.worker?.stop();
    }
  }

  stop(): void {
    this.isStopped = true;
    this.worker?.stop();
  }
}
