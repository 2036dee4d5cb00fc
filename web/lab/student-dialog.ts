// One student's report and code, for the teacher.
import { button, el, fill, icon } from '../src/dom';
import { verbatim, words } from '../src/words';
import { CodeEditor } from './editor';
import type { Place, Row } from './protocol';
import { Results } from './results';
import { labWords } from './words';
import type { LabWorker } from './workers';

export async function showStudent(
  parent: HTMLElement,
  desk: LabWorker,
  student: number,
  row: Row,
): Promise<void> {
  const report = await desk.call('report', { student });
  const editor = new CodeEditor();
  const files = el('select');
  fill(files, ...report.sources.map(({ name }) => el('option', { value: name }, verbatim(name))));
  const open = () => editor.open(report.sources[files.selectedIndex] ?? { name: '', text: '' });
  files.addEventListener('change', open);
  const goTo = ({ file, line }: Place) => {
    files.value = file;
    open();
    editor.goTo(line);
  };
  const code = el(
    'div',
    { class: 'workspace' },
    el('label', { class: 'field' }, el('span', {}, labWords.file), files),
    editor.element,
  );
  const close = button({}, () => dialog.close(), icon('close'), words.dismiss);
  const dialog = el(
    'dialog',
    { class: 'card student', 'aria-label': row.name },
    el('div', { class: 'card-top' }, el('h2', {}, row.name), close),
    el(
      'div',
      { class: 'columns' },
      new Results(desk, student, report, goTo).element,
      report.sources.length > 0 && code,
    ),
  );
  dialog.addEventListener('close', () => {
    editor.close();
    dialog.remove();
  });
  parent.appendChild(dialog).showModal();
  open();
}
