// A student's files for one exercise, which outlast a reload, and the earlier versions of them.
import { forget, recall, remember } from '../src/storage';
import type { SourceFile } from './protocol';

export interface Version {
  time: number;
  files: SourceFile[];
}

const mostVersions = 30;
// The browser's storage holds about five times this, and the games share it.
const mostLetters = 1_000_000;

function isVersion(value: unknown): value is Version {
  const { time, files } = (value ?? {}) as Partial<Version>;
  const isFile = (file?: Partial<SourceFile>) =>
    typeof file?.name === 'string' && typeof file.text === 'string';
  return typeof time === 'number' && Array.isArray(files) && files.length > 0 && files.every(isFile);
}

function versionsIn(json = '[]'): Version[] {
  try {
    return [JSON.parse(json) as unknown].flat().filter(isVersion);
  } catch {
    return [];
  }
}

export class Drafts {
  private readonly key: string;
  /** What this tab last read or wrote. If the storage holds something else, another tab wrote it. */
  private known?: string;

  constructor(exercise: string) {
    this.key = `lab:${exercise}`;
  }

  load(): SourceFile[] | undefined {
    this.known = recall(this.key);
    return versionsIn(this.known)[0]?.files;
  }

  /** False if they will not outlast a reload. */
  save(files: SourceFile[]): boolean {
    const stored = recall(this.key);
    if (stored !== this.known) this.keepVersion(versionsIn(stored)[0]?.files ?? []);
    this.known = JSON.stringify({ time: Date.now(), files });
    return remember(this.key, this.known);
  }

  /** With its versions. */
  forget(): void {
    forget(this.key);
    forget(`${this.key}:versions`);
    forget(`${this.key}:way`);
  }

  /** The first answers that take the checker through the program's menu. None of them has a comma. */
  way(): string[] {
    return recall(`${this.key}:way`)?.split(',') ?? [];
  }

  keepWay(answers: string[]): void {
    remember(`${this.key}:way`, answers.join());
  }

  /** The newest first. */
  versions(): Version[] {
    return versionsIn(recall(`${this.key}:versions`));
  }

  keepVersion(files: SourceFile[]): void {
    if (files.every(({ text }) => text.trim() === '')) return;
    const others = this.versions().filter(
      (version) => JSON.stringify(version.files) !== JSON.stringify(files),
    );
    const versions = [{ time: Date.now(), files }, ...others].slice(0, mostVersions);
    while (versions.length > 1 && JSON.stringify(versions).length > mostLetters) versions.pop();
    remember(`${this.key}:versions`, JSON.stringify(versions));
  }
}
