// A running program's line to the checker: its output, the replies that it gets, and its time.
import type { Hear, Interpreter, Order } from './interpreter';

// A longer gap between two looks at the clock is a sleeping laptop or a busy core, and no fault of the program.
const longestGap = 0.05;
// A browser does not tell processor time, and a short wait for a core looks like a slow step. But a program that has
// slow steps has them often, so a gap counts in full only if it is this short, or if a recent one was as long.
const shortGap = 0.001;
// Of a long gap, the part that is still remembered after each look.
const fading = 0.9;
// A little more than the checker reads of one game.
const floodLetters = 9 << 20;
// A flood is cheap here, so what is printed also counts as time. This bounds the transcript.
const lettersPerSecond = 2 << 20;

export class Channel {
  private hear?: Hear;
  private pending = '';
  private reply = '';
  private letters = 0;
  private seconds = 0;
  private lastLook = 0;
  private recentGap = 0;
  private deadline = Infinity;

  /**
   * `beat` is told often that the program can still be stopped from here. The clock is read every few instructions,
   * and Chromium takes eight times as long over `performance.now`.
   */
  constructor(
    private readonly beat: (now: number) => void,
    private readonly milliseconds = Date.now,
  ) {}

  serving(obey: (order: Order) => void): Interpreter {
    return (order, hear) => {
      this.hear = hear;
      this.pending = '';
      this.letters = this.seconds = 0;
      this.lastLook = this.milliseconds();
      obey(JSON.parse(order) as Order);
      this.allow(Infinity);
      return this.seconds + this.letters / lettersPerSecond;
    };
  }

  write(text: string): void {
    this.letters += text.length;
    // Of a flood only the events matter.
    const kept = this.letters > floodLetters ? (text.match(/\x1e.{0,999}\n/g)?.join('') ?? '') : text; // eslint-disable-line no-control-regex
    const [first = '', ...more] = kept.split('\n');
    this.pending += first;
    const asked = this.milliseconds();
    for (const next of more) {
      this.reply = this.hear?.(this.pending) ?? '';
      this.pending = next;
    }
    // The checker's time is not the program's.
    this.lastLook += this.milliseconds() - asked;
  }

  /** To the last line that was written. */
  takeReply(): string {
    const { reply } = this;
    this.reply = '';
    return reply;
  }

  /** From now on. */
  allow(seconds: number): void {
    this.look();
    this.deadline = this.seconds + seconds;
  }

  /** Time that the program would have slept. */
  spend(seconds: number): void {
    this.seconds += seconds;
  }

  isOverdue(): boolean {
    this.look();
    return this.deadline < Infinity && (this.seconds > this.deadline || this.letters > floodLetters);
  }

  private look(): void {
    const now = this.milliseconds();
    const gap = Math.min(Math.max(0, now - this.lastLook) / 1000, longestGap);
    this.seconds += Math.min(gap, Math.max(shortGap, this.recentGap));
    this.recentGap = Math.max(gap, this.recentGap * fading);
    this.lastLook = now;
    this.beat(now);
  }
}
