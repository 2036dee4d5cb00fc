// Elements are built from text nodes and attributes, so that no words are ever read as markup.
import { inEachLanguage, read } from './language';
import type { Text } from './protocol';

export type Child = Node | Text | false | null | undefined;
export type Attributes = Record<string, string | Text>;

// Spanish writes 1 000 and 5 %, which must not break across lines.
const spaceInNumber = /(?<=\d) (?=\d{3}|%)/g;

function nodeOf(child: Node | Text): Node {
  if (child instanceof Node) return child;
  const node = document.createTextNode('');
  inEachLanguage(node, () => (node.data = read(child).replace(spaceInNumber, '\u00a0')));
  return node;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.flatMap((child) => (child ? [nodeOf(child)] : [])));
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'string') element.setAttribute(name, value);
    else inEachLanguage(element, () => element.setAttribute(name, read(value)));
  }
  fill(element, ...children);
  return element;
}

export function button(
  attributes: Attributes,
  action: (click: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = el('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener(
    'click',
    (click) => element.getAttribute('aria-disabled') === 'true' || action(click),
  );
  // A click takes no focus, so that Enter and Space go on playing instead of repeating it.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  return element;
}

const outlines = {
  ArrowUp: 'M12 19V5M6 11l6-6 6 6',
  ArrowDown: 'M12 5v14M6 13l6 6 6-6',
  ArrowLeft: 'M19 12H5M11 6l-6 6 6 6',
  ArrowRight: 'M5 12h14M13 6l6 6-6 6',
  Enter:
    'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  '.': 'M9 6v12M15 6v12',
  play: 'M8 5l11 7-11 7z',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  undo: 'M8 5l-4 4 4 4M4 9h11a5 5 0 0 1 0 10h-5',
  download: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  open: 'M3 7v12h18V9h-9l-2-3H4z',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  chart: 'M5 20v-7M12 20V5M19 20V10',
  percent: 'M18 5L6 19M7 5a2 2 0 1 0 .1 0M17 15a2 2 0 1 0 .1 0',
  moon: 'M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z',
  zoom: 'M10 4a6 6 0 1 0 .1 0M15 15l5 5M10 8v4M8 10h4',
  street: 'M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7',
  puzzle: 'M4 8h5a3 3 0 1 1 4 0h5v4a3 3 0 1 1 0 4v5H4z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  tick: 'M5 13l5 5 9-12',
  stop: 'M7 7h10v10H7z',
  close: 'M6 6l12 12M18 6L6 18',
};

export function isIcon(name: string): name is keyof typeof outlines {
  return name in outlines;
}

export function icon(name: keyof typeof outlines): SVGElement {
  const make = (tag: string) => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const svg = make('svg');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(make('path')).setAttribute('d', outlines[name]);
  return svg;
}

export function reveal(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}

export function wantsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
