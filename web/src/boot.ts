// Starts the page. An entry point calls `boot` once.
import { App } from './app';
import { unpackCore } from './core';
import { button, el, icon } from './dom';
import { inEachLanguage, language, switchLanguage } from './language';
import { migrate } from './migrations';
import { announcer, noticeBoard, notify } from './notices';
import type { MoreScreens } from './screen';
import { keepScrollRoom } from './steady';
import { recall, remember } from './storage';
import { dropDoubleTaps } from './taps';
import { idleCore } from './waiting';
import { verbatim, words } from './words';

function themeSwitch(): HTMLElement {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = () => (recall('theme') ?? (system.matches ? 'dark' : 'light')) === 'dark';
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    element.setAttribute('aria-pressed', String(isDark()));
  };
  const flip = () => {
    remember('theme', isDark() ? 'light' : 'dark');
    apply();
  };
  const element = button(
    { class: 'quiet', 'aria-label': words.darkTheme, title: words.darkTheme },
    flip,
    icon('moon'),
  );
  system.addEventListener('change', apply);
  apply();
  return element;
}

function header(): HTMLElement {
  const mark = el('span', { class: 'mark' }, el('i'), el('i'), el('i'), el('i'));
  return el(
    'header',
    {},
    el('a', { class: 'brand', href: '#', 'aria-label': words.home }, mark, verbatim('Recreo')),
    button({ class: 'quiet', lang: { en: 'es', es: 'en' } }, switchLanguage, words.otherLanguage),
    themeSwitch(),
    announcer,
  );
}

async function begin(main: HTMLElement, moreScreens: MoreScreens): Promise<void> {
  // This script comes before the core in the file, so that a slow download shows that it is loading.
  await unpackCore();
  const catalogue = await idleCore().call('catalogue', {});
  migrate(catalogue.games);
  await new App(main, catalogue, moreScreens).followAddress();
}

export function boot(moreScreens: MoreScreens = new Map()): void {
  const loading = el('p', { class: 'loading', role: 'status' }, words.loading);
  const main = el('main', {}, noticeBoard, loading);
  inEachLanguage(document.documentElement, () => (document.documentElement.lang = language()));
  document.getElementById('no-script')?.remove();
  document.body.prepend(header(), main);
  dropDoubleTaps();
  keepScrollRoom();
  begin(main, moreScreens).catch(() => {
    loading.remove();
    notify(words.cannotRun);
  });
}
