// Files and folders, chosen or dropped.
import type { Attributes } from '../src/dom';
import { fileChooser } from '../src/files';
import { notifyOf } from '../src/notices';
import type { Text } from '../src/protocol';
import type { NamedBlob } from './protocol';

type OnFiles = (files: NamedBlob[]) => void;

/** A `fileChooser` that gives each file with its path. */
export function picker(
  attributes: Attributes,
  label: Text,
  input: Attributes,
  onFiles: OnFiles,
): HTMLElement {
  const named = (blob: File) => ({ path: blob.webkitRelativePath || blob.name, blob });
  return fileChooser(attributes, label, (...files) => onFiles(files.map(named)), input);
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

/** Accepts drops anywhere in the window, or a near miss would make the browser open the file instead of the lab. */
export function takeDrops(screen: HTMLElement, onFiles: OnFiles): AbortController {
  const listening = new AbortController();
  const on = (type: 'dragover' | 'dragleave' | 'drop', act?: (items: DataTransferItem[]) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      screen.classList.toggle('dropping', type === 'dragover');
      act?.([...event.dataTransfer.items]);
    };
    document.addEventListener(type, listener, { signal: listening.signal });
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
  return listening;
}

/** Puts loose files in `folder`, because the checker expects every path to begin with a folder or an archive. */
export function inFolders(files: NamedBlob[], folder: string): NamedBlob[] {
  return files.map(({ path, blob }) => ({
    path: /\/|\.(zip|rar|7z)$/i.test(path) ? path : `${folder}/${path}`,
    blob,
  }));
}
