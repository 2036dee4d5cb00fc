// The keys that code needs, and that a phone's keyboard hides or lacks.
import { button, el } from '../src/dom';
import { verbatim } from '../src/words';
import type { CodeEditor } from './editor';
import { labWords } from './words';

export function codeKeys(editor: CodeEditor): HTMLElement {
  const keys = [...`()[]:"'=;,+-<>_%#*/{}~&|!\\`].map((sign) =>
    button({}, () => editor.type(sign), verbatim(sign)),
  );
  return el(
    'div',
    { class: 'code-keys', role: 'group', 'aria-label': labWords.codeKeys },
    button({ 'aria-label': labWords.indent }, () => editor.indent(1), verbatim('⇥')),
    button({ 'aria-label': labWords.outdent }, () => editor.indent(-1), verbatim('⇤')),
    ...keys,
  );
}
