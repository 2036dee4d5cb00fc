// A cell runs one program, a student's or a teacher's model, in a worker of its own. The desk is the trusted worker that judges it.
import { Failure, Stopped, unpacked } from '../src/core';
import type { Text } from '../src/protocol';
import type { Calls, Program, ProgramCalls, Row, SetUp, SourceFile, Submission } from './protocol';
import { labWords } from './words';
import { compiled, LabWorker } from './workers';

// The worker stops endless loops itself. This is for one step that never returns, such as max(range(10 ** 15)).
const silentSeconds = 15;

type PythonParts = Calls['warm'][0];

let python: Promise<PythonParts> | undefined;

/** Python starts from nothing only once, in a worker that runs no student's code. Cells start from its snapshot. */
async function startPython(): Promise<PythonParts> {
  const worker = new LabWorker('python');
  try {
    const [wasm, zip] = await Promise.all([compiled('python-wasm'), unpacked('python-library')]);
    const library = await zip.arrayBuffer();
    return { wasm, library, snapshot: await worker.call('warm', { wasm, library }) };
  } catch (error) {
    python = undefined;
    throw error;
  } finally {
    worker.stop();
  }
}

const pythonParts = () => (python ??= startPython());

/** `share` is the fraction done, if that is known. */
export type OnProgress = (doing: Text, share?: number) => void;

/** The program's worker hung or broke, which may not be the program's fault. */
class WorkerLost extends Failure {}

export class Cell {
  private worker?: LabWorker;
  private isStopped = false;

  constructor(
    private readonly desk: LabWorker,
    private readonly progress: OnProgress = () => undefined,
    private readonly doing = labWords.checking,
  ) {}

  async open(setUp: SetUp, student: number): Promise<void> {
    const { value: submission, file } = await this.desk.send('submission', { student });
    const worker = await this.start(submission, file);
    await worker.call('set', setUp);
    await worker.call('receive', submission, file);
  }

  /** To try it out, in the console or on a case. */
  async openProgram(setUp: SetUp, program: Program): Promise<void> {
    const { value: submission, file } = await this.desk.send('program', program);
    const worker = await this.start(submission, file);
    await worker.call('set', setUp);
    await worker.call('hold', submission, file);
  }

  /** Gives for each step whether it goes wrong. The desk keeps the steps. */
  async runCase(student: number, check: number): Promise<boolean[]> {
    const { file } = await this.desk.send('case', { student, check });
    await this.worker?.call('holdCase', {}, file);
    return this.run('runCase', {});
  }

  async openModel(files: SourceFile[]): Promise<void> {
    const { value: submission, file } = await this.desk.send('model', { files });
    await this.start(submission, file);
  }

  private async start(submission: Submission, file: Blob): Promise<LabWorker> {
    if (this.isStopped) throw new Stopped();
    const worker = (this.worker = new LabWorker(submission.language));
    this.progress(labWords.starting[submission.language]);
    if (submission.language === 'python') await worker.send('warm', pythonParts());
    await worker.call('place', submission, file);
    return worker;
  }

  /**
   * Makes the call in the cell, and then has the desk judge its transcript. `atDesk` is the desk's request, where
   * that differs: a cell numbers its only student 0.
   */
  async run<Name extends keyof ProgramCalls>(
    call: Name,
    request: ProgramCalls[Name][0],
    atDesk = request,
  ): Promise<ProgramCalls[Name][1]> {
    const { worker } = this;
    if (!worker) throw new Stopped();
    // Counts ticks and not clock time, so that a laptop's sleep does not look like a hang.
    let silence = 0;
    const watch = setInterval(() => {
      if (++silence > silentSeconds) worker.stop(new WorkerLost(labWords.hung(silentSeconds)));
    }, 1000);
    worker.onNews = (share) => {
      silence = 0;
      this.progress(this.doing, Number(share) || undefined);
    };
    this.progress(this.doing);
    const { file: transcript } = await worker
      .send(call, request)
      .catch((error: unknown) => {
        throw error instanceof Stopped || error instanceof WorkerLost
          ? error
          : new WorkerLost(labWords.broke);
      })
      .finally(() => clearInterval(watch));
    return (await this.desk.send(call, atDesk, transcript)).value as ProgramCalls[Name][1];
  }

  /** Checks each of that student's programs. The desk keeps the results. */
  async examine(setUp: SetUp, student: number): Promise<Row> {
    for (;;) {
      const row = await this.examineNext(setUp, student);
      if (!row.isUnchecked) return row;
    }
  }

  private async examineNext(setUp: SetUp, student: number): Promise<Row> {
    try {
      await this.open(setUp, student);
      return await this.run('examine', { student: 0 }, { student });
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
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
