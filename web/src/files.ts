import { folded } from './address';
import { Failure } from './core';
import { button, el, icon } from './dom';
import type { Attributes } from './dom';
import type { Text } from './protocol';
import { words } from './words';

/** `inputAttributes` are such as `multiple` and `accept`. */
export function fileChooser(
  attributes: Attributes,
  label: Text,
  onFiles: (first: File, ...more: File[]) => void,
  inputAttributes: Attributes = {},
): HTMLElement {
  const input = el('input', { type: 'file', hidden: '', ...inputAttributes });
  input.addEventListener('change', () => {
    const [first, ...more] = input.files ?? [];
    input.value = ''; // so that the same file can be chosen again
    if (first) onFiles(first, ...more);
  });
  return el(
    'div',
    { class: 'picker' },
    input,
    button(attributes, () => input.click(), icon('open'), label),
  );
}

export async function bytesOf(file: File, mostBytes: number): Promise<Uint8Array> {
  if (file.size > mostBytes) throw new Failure(words.tooLarge(mostBytes));
  return new Uint8Array(await file.arrayBuffer());
}

export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function pngOf(svg: string): Promise<Blob> {
  const sharpness = 2;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = image.width * sharpness;
  canvas.height = image.height * sharpness;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('PNG')))),
  );
}

/** "Policía-Ladrón: turno 3" gives "policia-ladron-turno-3". */
export function fileName(title: string): string {
  return (folded(title).match(/[a-z0-9]+/g) ?? ['recreo']).join('-');
}
