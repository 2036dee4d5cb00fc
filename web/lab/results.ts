// One student's report. Every word of it comes from the checker.
import { button, el, fill, icon } from '../src/dom';
import { FigureView } from '../src/figure';
import { Stepper } from '../src/game-over';
import type { Block } from '../src/protocol';
import { paragraph, report } from '../src/report';
import { verbatim } from '../src/words';
import type { Outcome, Place, SourceFile, StudentReport } from './protocol';
import { labWords } from './words';
import type { LabWorker } from './workers';

export const signs: Record<Outcome, string> = { pass: '✓', fail: '✗', skipped: '–', unknown: '?' };

export function prose(blocks: Block[]): HTMLElement {
  const element = report(blocks);
  element.classList.add('prose');
  return element;
}

function checkList({ checks }: StudentReport): HTMLElement {
  const items = checks.map(({ outcome, name, result, points, rule }) =>
    el(
      'li',
      { 'data-outcome': outcome },
      el('b', { class: 'sign', role: 'img', 'aria-label': result }, verbatim(signs[outcome])),
      el('span', {}, el('b', {}, name), verbatim(' '), rule),
      el('span', { class: 'points' }, points),
    ),
  );
  return el('ul', { class: 'checks', 'aria-label': labWords.checks }, ...items);
}

function lineLink(place: Place, sources: SourceFile[], goTo: (place: Place) => void): HTMLElement {
  const source = sources.find(({ name }) => name === place.file)?.text.split('\n')[place.line - 1];
  return button(
    { class: 'to-line' },
    () => goTo(place),
    el('span', {}, labWords.line(place.file, place.lineInWords)),
    el('code', {}, verbatim(source?.trim().slice(0, 200) ?? '')),
  );
}

export function explanations(
  desk: LabWorker,
  student: number,
  found: Pick<StudentReport, 'explanations' | 'sources'>,
  goTo: (place: Place) => void,
): HTMLElement[] {
  return found.explanations.map(({ check, outcome, heading, message, place, example, steps }) => {
    const shown = el('div', { class: 'case' }, example.length > 0 && prose(example));
    const stepThrough = () => {
      const board = new FigureView();
      const viewAt = (index: number) => desk.call('step', { student, check, index });
      const stepper = new Stepper(0, steps - 1, board, viewAt);
      stepper.element.addEventListener('keydown', ({ key, target }) => {
        if (key === 'Enter' && target === stepper.slider) stepper.step(1);
      });
      const tables = example.filter(({ kind }) => kind !== 'figure');
      fill(shown, board.element, stepper.element, tables.length > 0 && prose(tables));
      opener.remove();
      stepper.slider.focus({ preventScroll: true });
    };
    const opener = button({}, stepThrough, icon('play'), labWords.stepThrough);
    return el(
      'div',
      { class: 'explanation', 'data-outcome': outcome },
      el('h3', {}, heading),
      paragraph(message),
      place && lineLink(place, found.sources, goTo),
      shown,
      steps > 0 && opener,
    );
  });
}

export class Results {
  readonly element: HTMLElement;
  readonly heading: HTMLElement;

  constructor(desk: LabWorker, student: number, found: StudentReport, goTo: (place: Place) => void) {
    this.heading = el('h2', { class: 'verdict', tabindex: '-1' }, found.mark);
    this.element = el(
      'div',
      { class: 'results' },
      this.heading,
      found.note.en !== '' && paragraph(found.note),
      ...explanations(desk, student, found, goTo),
      checkList(found),
      prose(found.preface),
    );
  }
}
