// The worker in which one student's program runs. It is not trusted: the page uses only its transcripts.
import { runsProgram } from '../protocol';
import type { Calls, Message } from '../protocol';
import { Channel } from './channel';
import { bytesOf, Refused, reportAlive, serve } from './checker';
import type { Order, PlacedFile } from './interpreter';
import { recording } from './transcript';

export interface LanguageRuntime {
  /** Loads the interpreter, before any student's code. May return a snapshot that lets later cells start faster. */
  warm(parts: Calls['warm'][0]): Promise<Calls['warm'][1]>;
  open(files: PlacedFile[], channel: Channel): (order: Order) => void;
}

export function serveCell(language: LanguageRuntime): void {
  const channel = new Channel(reportAlive);
  const transcript: string[] = [];
  serve(async (checker, message: Message) => {
    if (message.call === 'warm') return { value: await language.warm(message.request) };
    const bytes = await bytesOf(message.file);
    if (message.call === 'place') {
      let end = 0;
      const files = message.request.files.map(({ place, size }) => ({
        place,
        bytes: bytes.subarray(end, (end += size)),
      }));
      checker.interpreter = recording(channel.serving(language.open(files, channel)), transcript);
      return { value: null };
    }
    transcript.length = 0;
    try {
      checker.call(message.call, message.request, bytes);
    } catch (error) {
      // The desk meets the same error when it replays the transcript, and reports it.
      if (!(error instanceof Refused && runsProgram(message.call))) throw error;
    }
    return { value: null, file: new Blob([transcript.join('\n')]) };
  });
}
