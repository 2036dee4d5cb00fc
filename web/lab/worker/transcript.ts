// A transcript holds each line that a program sent to the checker, and the seconds that it took. The seed and the
// transcript determine the result, so the desk can judge a program without running it. Forging a transcript gains
// nothing, as the program could have printed the same lines.
import type { Interpreter } from './interpreter';

const said = '>';
const took = '=';

export function recording(interpreter: Interpreter, lines: string[]): Interpreter {
  return (order, hear) => {
    const seconds = interpreter(order, (line) => {
      lines.push(said + line);
      return hear(line);
    });
    lines.push(took + String(seconds));
    return seconds;
  };
}

export function replaying(transcript: string): Interpreter {
  const lines = transcript.split('\n').values();
  return (_order, hear) => {
    for (const line of lines) {
      if (line.startsWith(took)) return Math.max(0, Number(line.slice(1)) || 0);
      hear(line.slice(1));
    }
    return 0;
  };
}
