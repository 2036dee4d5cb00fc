import type { Language, Text } from './protocol';
import { recall, remember } from './storage';

const painters = new WeakMap<Node, (() => void)[]>();

let current: Language = preferred();

function preferred(): Language {
  const codes = [recall('language') ?? '', ...navigator.languages].map(
    (tag) => tag.toLowerCase().split('-')[0],
  );
  return codes.find((code) => code === 'en' || code === 'es') ?? 'en';
}

export function language(): Language {
  return current;
}

export function read(text: Text): string {
  return text[current];
}

/** Runs `paint` now, and again whenever the language changes while `node` is in the document. */
export function inEachLanguage(node: Node, paint: () => void): void {
  painters.set(node, [...(painters.get(node) ?? []), paint]);
  paint();
}

function repaint(node: Node): void {
  for (const paint of painters.get(node) ?? []) paint();
  node.childNodes.forEach(repaint);
}

export function switchLanguage(): void {
  current = current === 'en' ? 'es' : 'en';
  remember('language', current);
  repaint(document);
}
