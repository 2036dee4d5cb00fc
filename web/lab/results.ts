// The parts of a result that a student and a teacher both see. Every word of them comes from the checker.
import { button, el, icon } from '../src/dom';
import type { Block } from '../src/protocol';
import { paragraph, report } from '../src/report';
import { verbatim } from '../src/words';
import type { Explanation, Outcome, Place, SourceFile } from './protocol';
import { labWords } from './words';

export const signs: Record<Outcome, string> = { pass: '✓', fail: '✗', skipped: '–', unknown: '?' };

export function prose(blocks: Block[]): HTMLElement {
  const element = report(blocks);
  element.classList.add('prose');
  return element;
}

export function lineLink(place: Place, sources: SourceFile[], goTo: (place: Place) => void): HTMLElement {
  const source = sources.find(({ name }) => name === place.file)?.text.split('\n')[place.line - 1];
  return button(
    { class: 'to-line' },
    () => goTo(place),
    el('span', {}, labWords.line(place.file, place.lineInWords)),
    el('code', {}, verbatim(source?.trim().slice(0, 200) ?? '')),
  );
}

export interface Leads {
  lineLink(place: Place): HTMLElement;
  runCase(explanation: Explanation, opener: HTMLElement): void;
}

/** All but its heading. */
export function explained(explanation: Explanation, leads: Leads): HTMLElement[] {
  const { message, place, example, hasCase } = explanation;
  const opener: HTMLElement = button(
    {},
    () => leads.runCase(explanation, opener),
    icon('play'),
    labWords.runCase,
  );
  return [
    paragraph(message),
    place && leads.lineLink(place),
    hasCase && opener,
    example.length > 0 && prose(example),
  ].flatMap((part) => part || []);
}
