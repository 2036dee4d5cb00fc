// Reads files and zips, within the same limits as src/system/unpack.cpp.
import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Entry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { analyse } from 'chardet';
import type { Text } from '../../src/protocol';
import type { Calls, Limits, NamedBlob } from '../protocol';
import { refusals } from '../words';
import { bytesOf } from './checker';
import type { Checker } from './checker';

/** As the command line reads it: Unicode where that is recognised, and otherwise what Windows saves. */
function decoded(bytes: Uint8Array): string {
  const mereGuess = 10;
  const matches = bytes.every((byte) => byte > 0 && byte < 0x80) ? [] : analyse(bytes);
  const unicode = matches.find(({ name, confidence }) => confidence > mereGuess && /^UTF-(8|16)/.test(name));
  return new TextDecoder(unicode?.name ?? 'windows-1252').decode(bytes).replace(/\r\n?/g, '\n');
}

class Unreadable extends Error {
  constructor(readonly reason: Text) {
    super();
  }
}

interface Found {
  path: string;
  bytes?: Uint8Array;
  isDecoded?: boolean;
  refusal?: Text;
}

const lastPart = (path: string) => path.slice(path.lastIndexOf('/') + 1);

// Windows names files in code page 850 where Spanish is spoken, and a zip's own is 437. These letters differ.
const capitals = new Map(Object.entries({ '╡': 'Á', '╓': 'Í', α: 'Ó', Θ: 'Ú' }));

function pathInside(entry: Entry, zip: string): string {
  const letters = [...entry.filename].map(
    (letter) => (!entry.filenameUTF8 && capitals.get(letter)) || letter,
  );
  const stored = letters.join('').normalize('NFC');
  const parts = stored.split(/[/\\]/);
  if (/^([/\\]|.:[/\\])/.test(stored) || parts.includes('..'))
    throw new Unreadable(refusals.leadsOut(zip, stored));
  return parts.filter((part) => part !== '' && part !== '.').join('/') + (entry.directory ? '/' : '');
}

/** For the editor, which holds only text. Each path loses the folder that all of them share. */
export function textsOf(found: Found[]): Calls['read'][1] {
  const isText = (file: Found) =>
    file.bytes !== undefined && (file.isDecoded || !decoded(file.bytes).includes('\0'));
  const texts = found.filter(isText);
  let shared = texts[0]?.path.replace(/[^/]*$/, '') ?? '';
  while (!texts.every(({ path }) => path.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, '');
  return {
    files: texts.map(({ path, bytes = new Uint8Array(), isDecoded }) => ({
      name: path.slice(shared.length),
      text: isDecoded ? new TextDecoder().decode(bytes) : decoded(bytes),
    })),
    refusals: found
      .filter((file) => file.refusal ?? (!texts.includes(file) && !file.path.endsWith('/')))
      .map(({ path, refusal }) => refusal ?? refusals.noText(lastPart(path))),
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

  /** What fails leaves nothing but its refusal. */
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
      const isDecoded = mode === 'text';
      this.found.push({
        path,
        bytes: isDecoded ? new TextEncoder().encode(decoded(bytes)) : bytes,
        isDecoded,
      });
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
      entries.push([entry, `${path}/${pathInside(entry, name)}`]);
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
