// Previous, Next and a slider, for anything that is shown a step at a time.
import { button, el, fill, icon } from './dom';
import { notifyOf } from './notices';
import { verbatim, words } from './words';

export class StepSlider {
  readonly element: HTMLElement;
  readonly slider: HTMLInputElement;
  private readonly count = el('span', { class: 'count' });
  private readonly back = button({}, () => this.step(-1), icon('ArrowLeft'), el('span', {}, words.previous));
  private readonly next = button(
    { class: 'primary' },
    () => this.step(1),
    el('span', {}, words.next),
    icon('ArrowRight'),
  );
  private isLoading = false;

  /** `show` is not called until the first `step`. */
  constructor(
    private readonly firstNumber: number,
    private readonly last: number,
    private readonly show: (index: number) => Promise<void>,
  ) {
    this.slider = el('input', {
      type: 'range',
      min: '0',
      max: String(last),
      value: '0',
      'aria-label': words.step,
    });
    this.slider.addEventListener('input', () => this.step(0));
    const track = el('div', { class: 'track' }, this.slider, this.count);
    this.element = el('div', { class: 'steps' }, this.back, this.next, track);
  }

  get index(): number {
    return this.slider.valueAsNumber;
  }

  step(by: number): void {
    this.slider.valueAsNumber += by;
    if (!this.isLoading) this.load().catch(notifyOf);
  }

  // One request at a time: a dragged slider skips what it has already passed.
  private async load(): Promise<void> {
    const { index } = this;
    this.isLoading = true;
    await this.show(index).finally(() => (this.isLoading = false));
    fill(this.count, verbatim(`${index + this.firstNumber} / ${this.last + this.firstNumber}`));
    this.back.setAttribute('aria-disabled', String(index === 0));
    this.next.setAttribute('aria-disabled', String(index === this.last));
    if (index !== this.index) return this.load();
  }
}
