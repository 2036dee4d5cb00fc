// Reads files and zips, within the same limits as src/system/unpack.cpp.
import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Entry } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Text } from '../../src/protocol';
import type { Calls, Limits, NamedBlob, SourceFile } from '../protocol';
import { refusals } from '../words';
import { bytesOf } from './checker';
import type { Checker } from './checker';

class Unreadable extends Error {
  constructor(readonly reason: Text) {
    super();
  }
}

interface Found {
  path: string;
  bytes?: Uint8Array;
  refusal?: Text;
}

const lastPart = (path: string) => path.slice(path.lastIndexOf('/') + 1);

function pathInside(name: string, isFolder: boolean, zip: string): string {
  const stored = name.normalize('NFC');
  const parts = stored.split(/[/\\]/);
  if (/^([/\\]|.:[/\\])/.test(stored) || parts.includes('..'))
    throw new Unreadable(refusals.leadsOut(zip, stored));
  return parts.filter((part) => part !== '' && part !== '.').join('/') + (isFolder ? '/' : '');
}

/** The text files among them, for the editor, without the folder that all their paths share. */
export function textsOf(checker: Checker, found: Found[]): Calls['read'][1] {
  const texts: SourceFile[] = [];
  const notRead: Text[] = [];
  const isSource = (path: string) => checker.call('readMode', { path }).value === 'text';
  for (const { path, bytes, refusal } of found) {
    const text = bytes && checker.call('decode', { isNameInZip: false }, bytes).value;
    if (text !== undefined && (isSource(path) || !text.includes('\0'))) texts.push({ name: path, text });
    else if (refusal || !path.endsWith('/')) notRead.push(refusal ?? refusals.noText(lastPart(path)));
  }
  let shared = texts[0]?.name.replace(/[^/]*$/, '') ?? '';
  while (!texts.every(({ name }) => name.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, '');
  return {
    files: texts.map(({ name, text }) => ({ name: name.slice(shared.length), text })),
    refusals: notRead,
  };
}

export class Unpacker {
  private readonly limits: Limits;
  private readonly found: Found[] = [];

  constructor(private readonly checker: Checker) {
    this.limits = checker.call('catalogue', {}).value.limits;
  }

  async all(files: NamedBlob[]): Promise<Found[]> {
    for (const { path, blob } of files)
      await this.attempt(path.normalize('NFC'), blob.size, 0, () => Promise.resolve(blob));
    return this.found;
  }

  /** If the file cannot be read, drops whatever was found in it and records the reason instead. */
  private async attempt(path: string, size: number, level: number, read: () => Promise<Blob>): Promise<void> {
    const mode = this.checker.call('readMode', { path }).value;
    if (mode === 'nothing') return;
    if (mode === 'name' || path.endsWith('/')) return void this.found.push({ path });
    const count = this.found.length;
    try {
      const { sourceBytes, dataBytes, archiveBytes } = this.limits;
      const limit = { text: sourceBytes, bytes: dataBytes, unpacking: archiveBytes }[mode];
      if (size > limit) throw new Unreadable(refusals.tooLarge(lastPart(path), limit));
      if (mode === 'unpacking') return await this.addZip(path, level + 1, await read());
      const bytes = await bytesOf(await read());
      this.found.push({ path, bytes });
    } catch (error) {
      this.found.length = count;
      const refusal = error instanceof Unreadable ? error.reason : refusals.damaged(lastPart(path));
      this.found.push({ path: mode === 'unpacking' ? `${path}/` : path, refusal });
    }
  }

  private async addZip(path: string, level: number, blob: Blob): Promise<void> {
    const name = lastPart(path);
    const { zipLevels, archiveFiles, archiveBytes } = this.limits;
    if (level > zipLevels) throw new Unreadable(refusals.tooDeep(name, zipLevels));
    const options = { useWebWorkers: false, checkSignature: true, filenameValidation: 'tolerant' } as const;
    const entries: [Entry, string][] = [];
    let [files, size] = [0, 0];
    for await (const entry of new ZipReader(new BlobReader(blob), options).getEntriesGenerator()) {
      if (entry.encrypted) throw new Unreadable(refusals.locked(name));
      if (!entry.directory && ++files > archiveFiles)
        throw new Unreadable(refusals.tooMany(name, archiveFiles));
      size += entry.uncompressedSize;
      if (size > archiveBytes) throw new Unreadable(refusals.tooLargeUnpacked(name, archiveBytes));
      const stored = entry.filenameUTF8
        ? entry.filename
        : this.checker.call('decode', { isNameInZip: true }, entry.rawFilename).value;
      entries.push([entry, `${path}/${pathInside(stored, entry.directory, name)}`]);
    }
    this.found.push({ path: `${path}/` });
    for (const [entry, inner] of entries) {
      await this.attempt(inner, entry.uncompressedSize, level, async () => {
        if (entry.directory || entry.symlink) throw new Unreadable(refusals.link(lastPart(inner)));
        return entry.getData<Blob>(new BlobWriter());
      });
    }
  }
}
