import { el, fill } from './dom';
import { FigureView } from './figure';
import { inEachLanguage, read } from './language';
import type { Block, Text } from './protocol';
import { verbatim, words } from './words';

// Messages put a variable's name between backticks. What is in quotation marks is a user's own, and stays so.
const pieces = /`([^`]+)`|``|"[^"]*"|«[^»]*»|[^][^`"«]*/g;

export function paragraph(text: Text): HTMLElement {
  const element = el('p');
  const nodeOf = ([piece, name]: RegExpMatchArray) =>
    name ? el('code', {}, verbatim(name)) : verbatim(piece);
  inEachLanguage(element, () => fill(element, ...[...read(text).matchAll(pieces)].map(nodeOf)));
  return element;
}

function table(header: Text[], rows: Text[][]): HTMLElement {
  const heads = header.map((text) => (text.en === '' ? el('td') : el('th', { scope: 'col' }, text)));
  const lines = rows.map(([name, ...values]) =>
    el('tr', {}, el('th', { scope: 'row' }, name), ...values.map((value) => el('td', {}, value))),
  );
  const whole = el(
    'table',
    {},
    heads.length > 0 && el('thead', {}, el('tr', {}, ...heads)),
    el('tbody', {}, ...lines),
  );
  // A wide table scrolls sideways, and needs a tab stop so that the keyboard can scroll it.
  return header.length > 3
    ? el('div', { class: 'wide', role: 'group', tabindex: '0', 'aria-label': words.table }, whole)
    : whole;
}

function block(one: Block): HTMLElement {
  switch (one.kind) {
    case 'heading':
      return el('h2', {}, one.text);
    case 'paragraph':
      return paragraph(one.text);
    case 'table':
      return table(one.header, one.rows);
    case 'figure':
      return FigureView.of(one.figure);
  }
}

export function report(blocks: Block[]): HTMLElement {
  return el('div', { class: 'report' }, ...blocks.map(block));
}

export function chips(status: Text[]): HTMLElement[] {
  return status.map((item) => el('li', {}, item));
}
