// Files and folders, chosen or dropped.
import { button, el, icon } from '../src/dom';
import type { Attributes } from '../src/dom';
import { notifyOf } from '../src/notices';
import type { Text } from '../src/protocol';
import type { NamedBlob } from './protocol';

type OnFiles = (files: NamedBlob[]) => void;

/** `kind` has the attributes of the file input, such as `multiple`. */
export function picker(look: Attributes, label: Text, kind: Attributes, onFiles: OnFiles): HTMLElement {
  const input = el('input', { type: 'file', hidden: '', ...kind });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])].map((blob) => ({
      path: blob.webkitRelativePath || blob.name,
      blob,
    }));
    input.value = ''; // so that the same file can be chosen again
    if (files.length > 0) onFiles(files);
  });
  return el(
    'div',
    { class: 'picker' },
    input,
    button(look, () => input.click(), icon('open'), label),
  );
}

async function filesBelow(entry: FileSystemEntry): Promise<NamedBlob[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // So that a student whose folder is empty is still in the class.
  const files = [{ path: `${entry.fullPath.slice(1)}/`, blob: new Blob() }];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesBelow))).flat());
  }
}

/** Anywhere on `screen`, so that a near miss does not make the browser leave the lab for the file. */
export function takeDrops(screen: HTMLElement, onFiles: OnFiles): AbortController {
  const ending = new AbortController();
  const on = (type: 'dragover' | 'dragleave' | 'drop', act?: (items: DataTransferItem[]) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      screen.classList.toggle('dropping', type === 'dragover');
      act?.([...event.dataTransfer.items]);
    };
    document.addEventListener(type, listener, { signal: ending.signal });
  };
  on('dragover');
  on('dragleave');
  on('drop', (items) => {
    const found = items.map(async (item) => {
      const [entry, blob] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesBelow(entry) : blob ? [{ path: blob.name, blob }] : [];
    });
    Promise.all(found).then((files) => onFiles(files.flat()), notifyOf);
  });
  return ending;
}

/** The checker takes the first part of a path for what was named, so loose files get a folder. */
export function inFolders(files: NamedBlob[], folder: string): NamedBlob[] {
  return files.map(({ path, blob }) => ({
    path: /\/|\.zip$/i.test(path) ? path : `${folder}/${path}`,
    blob,
  }));
}
