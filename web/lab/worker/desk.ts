// The worker that holds the class, its marks and its reports. No student's code ever runs in it.
import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Language } from '../../src/protocol';
import { runsProgram } from '../protocol';
import { bytesOf, serve } from './checker';
import type { Checker } from './checker';
import { replaying } from './transcript';
import { Unpacker } from './unpack';

async function feedbackZip(checker: Checker, language: Language): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false });
  const files = checker
    .call('feedbackPaths', { language })
    .value.map(({ path, student }) => ({ path, ...checker.call('feedback', { student, language }) }));
  for (const { path, bytes } of files) await zip.add(path, new Uint8ArrayReader(bytes));
  return zip.close();
}

serve(async (checker, message) => {
  switch (message.call) {
    case 'unpack':
    case 'read':
      for (const { bytes, ...file } of await new Unpacker(checker).all(message.request.files))
        checker.call('add', file, bytes);
      if (message.call === 'unpack') return { value: null };
      return { value: checker.call('texts', { files: message.request.present }).value };
    case 'feedbackZip':
      return { value: null, file: await feedbackZip(checker, message.request.language) };
  }
  const isReplay = runsProgram(message.call);
  const file = await bytesOf(message.file);
  checker.interpreter = isReplay ? replaying(new TextDecoder().decode(file)) : undefined;
  const { value, bytes } = checker.call(message.call, message.request, isReplay ? undefined : file);
  return { value, file: new Blob([bytes]) };
});
