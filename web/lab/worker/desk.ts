// The worker that holds the class, its marks and its reports. No student's code ever runs in it.
import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Language } from '../../src/protocol';
import { isSitting } from '../protocol';
import { bytesOf, serve } from './checker';
import type { Checker } from './checker';
import { replaying } from './transcript';
import { textsOf, Unpacker } from './unpack';

async function feedbackZip(checker: Checker, language: Language): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false });
  const paths = checker.call('feedbackPaths', { language }).value;
  for (const [student, path] of paths.entries())
    await zip.add(path, new Uint8ArrayReader(checker.call('feedback', { student, language }).bytes));
  return zip.close();
}

serve(async (checker, message) => {
  switch (message.call) {
    case 'unpack':
      for (const { bytes, ...file } of await new Unpacker(checker).all(message.request.files))
        checker.call('add', file, bytes);
      return { value: null };
    case 'read':
      return { value: textsOf(checker, await new Unpacker(checker).all(message.request.files)) };
    case 'feedbackZip':
      return { value: null, file: await feedbackZip(checker, message.request.language) };
  }
  const isReplay = isSitting(message.call);
  checker.interpreter = isReplay ? replaying(await message.file.text()) : undefined;
  const file = isReplay ? undefined : await bytesOf(message.file);
  const { value, bytes } = checker.call(message.call, message.request, file);
  return { value, file: new Blob([bytes]) };
});
