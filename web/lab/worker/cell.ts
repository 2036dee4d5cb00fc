// The worker in which one student's program runs. It is given no other work, and only its transcripts are used.
import { isSitting } from '../protocol';
import type { Message } from '../protocol';
import { Channel } from './channel';
import { beat, bytesOf, Refused, serve } from './checker';
import type { Order, PlacedFile } from './interpreter';
import { recording } from './transcript';

export interface Language {
  /** Gives whatever lets a later cell start sooner. No student's code has run yet. */
  warm(parts: Blob[]): Promise<Blob | undefined>;
  open(files: PlacedFile[], channel: Channel): (order: Order) => void;
}

export function serveCell(language: Language): void {
  const channel = new Channel(beat);
  const transcript: string[] = [];
  serve(async (checker, message: Message) => {
    if (message.call === 'warm') return { value: null, file: await language.warm(message.request.parts) };
    const bytes = await bytesOf(message.file);
    transcript.length = 0;
    try {
      checker.call(message.call, message.request, bytes);
    } catch (error) {
      // The desk will come to the same refusal by itself.
      if (!(error instanceof Refused && isSitting(message.call))) throw error;
    }
    if (message.call === 'receive') {
      let end = 0;
      const files = message.request.files.map(({ place, size }) => ({
        place,
        bytes: bytes.subarray(end, (end += size)),
      }));
      checker.interpreter = recording(channel.serving(language.open(files, channel)), transcript);
    }
    return { value: null, file: new Blob([transcript.join('\n')]) };
  });
}
