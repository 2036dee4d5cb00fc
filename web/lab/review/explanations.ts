// Why each check of a student's came out as it did.
import { el, reveal } from '../../src/dom';
import { CaseView } from '../case-view';
import type { Explanation, Place, StudentReport } from '../protocol';
import { explained, lineLink } from '../results';
import type { OpenClass } from '../teacher/open-class';

/** Only a mark gets a mark's colour. */
export const verdictClass = ({ isMarked }: StudentReport) => (isMarked ? 'verdict' : 'verdict unsettled');

export function explanations(
  { desk, setUp }: OpenClass,
  student: number,
  found: Pick<StudentReport, 'explanations' | 'sources'>,
  goTo: (place: Place) => void,
): HTMLElement[] {
  const toLine = (place: Place) => lineLink(place, found.sources, goTo);
  const source = { desk, setUp, student, program: () => ({ student }), lineLink: toLine };
  const runCase = (failure: Explanation, opener: HTMLElement) => {
    const view = new CaseView(source, failure, failure.heading, () => opener.focus());
    opener.after(view.element);
    view.element.focus({ preventScroll: true });
    void view.run().then(() => reveal(view.element));
  };
  return found.explanations.map((one) =>
    el(
      'div',
      { class: 'explanation', 'data-outcome': one.outcome },
      el('h3', {}, one.heading),
      ...explained(one, { lineLink: toLine, runCase }),
    ),
  );
}
