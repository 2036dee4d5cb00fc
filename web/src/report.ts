import { el, fill } from './dom';
import { FigureView } from './figure';
import { inEachLanguage, read } from './language';
import type { Block, ListedLine, Text } from './protocol';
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

const signs = { plain: '', blamed: '▶', removed: '−', added: '+' };

function listing(lines: ListedLine[]): HTMLElement {
  const rows = lines.map(({ number, style, text, typed }) =>
    el(
      'div',
      { 'data-style': style },
      el('span', { class: 'number' }, number > 0 && verbatim(number)),
      el(
        'b',
        style === 'plain' ? {} : { role: 'img', 'aria-label': words.lineStyles[style] },
        verbatim(signs[style]),
      ),
      el('code', {}, verbatim(text), typed !== '' && el('kbd', { title: words.typed }, verbatim(typed))),
    ),
  );
  // A long one scrolls, and needs a tab stop so that the keyboard can scroll it.
  return el('div', { class: 'listing', role: 'group', tabindex: '0', 'aria-label': words.listing }, ...rows);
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
    case 'listing':
      return listing(one.lines);
  }
}

export function report(blocks: Block[]): HTMLElement {
  return el('div', { class: 'report' }, ...blocks.map(block));
}

export function chips(status: Text[]): HTMLElement[] {
  return status.map((item) => el('li', {}, item));
}
