// All that an interpreter told the checker. An exam is a function of its seed and of this, so a checker that
// runs no student's code can repeat it, and a program can forge nothing that it could not simply have printed.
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
