// A copy of the lab's file with an exercise in it. It is put together from the page as it arrived, and never from
// the screen or the storage, so it can hold no model, class or draft.
import { parseAddress } from '../../src/address';
import { Failure, unpacked } from '../../src/core';
import type { FiledExercise } from '../protocol';
import { LabWorker } from '../workers';
import { ownWords } from './words';

const partId = 'exercise';

/** Where this file opens, if it is such a copy. */
export const startAddress = document.getElementById(partId)?.dataset.address;

let opening: HTMLElement;
let included: Promise<FiledExercise> | undefined;

/** Call it before anything changes the page, which then ends with the running script. */
export function noteOpening(): void {
  opening = document.documentElement.cloneNode(true) as HTMLElement;
  opening.querySelector(`#${partId}`)?.remove();
}

async function readIncluded(address: string): Promise<FiledExercise> {
  const desk = new LabWorker('desk');
  try {
    const exercise = await desk.call('readExercise', {}, await unpacked(partId));
    return { ...exercise, settings: parseAddress(address).settings };
  } catch {
    throw new Failure(ownWords.damagedCopy);
  } finally {
    desk.stop();
  }
}

export async function includedExercise(): Promise<FiledExercise | undefined> {
  return startAddress === undefined ? undefined : (included ??= readIncluded(startAddress));
}

/** As scripts/assemble.js packs the other parts. No letter of base64 can end an element. */
async function packed(file: Blob): Promise<string> {
  const zipped = await new Response(file.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  return btoa(Array.from(new Uint8Array(zipped), (byte) => String.fromCharCode(byte)).join(''));
}

// eslint-disable-next-line no-restricted-properties -- it is only read, and no text becomes markup
const markupOf = (element: Element) => element.outerHTML;

export async function labWith(exerciseFile: Blob, address: string): Promise<Blob> {
  if (document.readyState === 'loading')
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  const part = Object.assign(document.createElement('script'), { type: 'text/plain', id: partId });
  part.dataset.address = address;
  part.textContent = await packed(exerciseFile);
  const page = opening.cloneNode(true) as HTMLElement;
  // Before the script, which must know at once where to open.
  page.querySelector('#no-script')?.after(part, '\n');
  const [start, ending] = [markupOf(page), '</body></html>'];
  const others = [...document.querySelectorAll(`body > script[type="text/plain"]:not(#${partId})`)];
  // The page knows that a part has arrived whole by the line break after it.
  const lines = ['<!doctype html>', start.slice(0, -ending.length), ...others.map(markupOf), ending];
  return new Blob([lines.join('\n')], { type: 'text/html' });
}
