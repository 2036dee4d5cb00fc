// Reads files and zips, within the same limits as src/system/unpack.cpp.
import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Entry } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Text } from '../../src/protocol';
import type { Limits, NamedBlob } from '../protocol';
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

const zipOptions = { useWebWorkers: false, checkSignature: true, filenameValidation: 'tolerant' } as const;
const entriesOf = (zip: Blob) => new ZipReader(new BlobReader(zip), zipOptions).getEntriesGenerator();

/** By its first bytes, since students rename such files to .zip. */
async function isRarOr7z(blob: Blob): Promise<boolean> {
  return /^(Rar!|7z\xbc\xaf)/.test(String.fromCharCode(...(await bytesOf(blob.slice(0, 4)))));
}

export class Unpacker {
  private readonly limits: Limits;
  private readonly found: Found[] = [];
  private readonly glanced = new Map<string, number>();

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
    if (path.endsWith('/')) return void this.found.push({ path });
    if (mode === 'glance') return void this.found.push({ path, bytes: await this.glance(path, size, read) });
    const count = this.found.length;
    try {
      const { sourceBytes, markupBytes, dataBytes, archiveBytes } = this.limits;
      const limit = {
        text: sourceBytes,
        markup: markupBytes,
        liveScript: markupBytes,
        bytes: dataBytes,
        unpacking: archiveBytes,
      }[mode];
      if (size > limit) throw new Unreadable(refusals.tooLarge(lastPart(path), limit));
      if (mode === 'unpacking') return await this.addZip(path, level + 1, await read());
      const blob = mode === 'liveScript' ? await this.documentIn(lastPart(path), await read()) : await read();
      this.found.push({ path, bytes: await bytesOf(blob) });
    } catch (error) {
      this.found.length = count;
      const refusal = error instanceof Unreadable ? error.reason : refusals.damaged(lastPart(path));
      this.found.push({ path: mode === 'unpacking' ? `${path}/` : path, refusal });
    }
  }

  /** A file that is listed whatever its state is read only while that is cheap, for each thing in the class. */
  private async glance(
    path: string,
    size: number,
    read: () => Promise<Blob>,
  ): Promise<Uint8Array | undefined> {
    const owner = path.split('/', 2).join('/');
    const total = (this.glanced.get(owner) ?? 0) + size;
    if (total > this.limits.dataBytes) return undefined;
    this.glanced.set(owner, total);
    return read()
      .then(bytesOf)
      .catch(() => undefined);
  }

  /** The part of a Live Script that has its code. It is empty if there is none. */
  private async documentIn(name: string, liveScript: Blob): Promise<Blob> {
    const { archiveFiles, dataBytes } = this.limits;
    let files = 0;
    for await (const entry of entriesOf(liveScript)) {
      if (++files > archiveFiles) throw new Unreadable(refusals.tooMany(name, archiveFiles));
      if (entry.encrypted) throw new Unreadable(refusals.locked(name));
      if (entry.directory || entry.filename !== 'matlab/document.xml') continue;
      if (entry.uncompressedSize > dataBytes) throw new Unreadable(refusals.tooLarge(name, dataBytes));
      return entry.getData<Blob>(new BlobWriter());
    }
    return new Blob();
  }

  private async addZip(path: string, level: number, blob: Blob): Promise<void> {
    const name = lastPart(path);
    const { archiveLevels, archiveFiles, archiveBytes } = this.limits;
    if (level > archiveLevels) throw new Unreadable(refusals.tooDeep(name, archiveLevels));
    if (await isRarOr7z(blob)) throw new Unreadable(refusals.noZip(name));
    const entries: [Entry, string][] = [];
    let [files, size] = [0, 0];
    for await (const entry of entriesOf(blob)) {
      if (entry.encrypted) throw new Unreadable(refusals.locked(name));
      if (!entry.directory && ++files > archiveFiles)
        throw new Unreadable(refusals.tooMany(name, archiveFiles));
      size += entry.uncompressedSize;
      if (size > archiveBytes) throw new Unreadable(refusals.tooLargeUnpacked(name, archiveBytes));
      const stored = entry.filenameUTF8
        ? entry.filename
        : this.checker.call('decodeName', {}, entry.rawFilename).value;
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
