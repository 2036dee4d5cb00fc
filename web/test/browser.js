// Opens build/recreo.html in the system's Chromium or Firefox. CHROMIUM and FIREFOX name other ones.
import { execFileSync } from 'node:child_process';
import { chromium, firefox } from 'playwright-core';

export const pageUrl = new URL('../../build/recreo.html', import.meta.url).href;

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 375, height: 553 } };
export const desktop = { viewport: { width: 1280, height: 800 } };

const onPath = (name) => execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath('chromium'),
    args: ['--disable-gpu'],
  });
}

/** This channel drives an unpatched Firefox, through WebDriver BiDi, which cannot ask for reduced motion. */
export function launchFirefox(downloadsPath) {
  return firefox.launch({
    downloadsPath,
    channel: 'moz-firefox',
    executablePath: process.env.FIREFOX ?? onPath('firefox-esr'),
    firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
  });
}

/** Waits until the screen has taken every answer and finished every animation of a move. */
export function settled(page) {
  return page.locator('.page[aria-busy=false]').waitFor();
}
