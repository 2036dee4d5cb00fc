// What the teacher has typed about a student and the class does not hold yet. Each letter is stored at once, which a
// call to the desk could not promise while the tab closes.
import { forget, forgetAll, recallStrings, remember } from '../../src/storage';
import type { Row } from '../protocol';
import type { OpenClass } from '../teacher/open-class';

type Field = 'mark' | 'comment' | 'copy';

const prefixOf = (id: string) => `lab-typed:${id}:`;

export class Typed {
  private readonly key: string;

  constructor(
    private readonly open: OpenClass,
    private readonly row: Row,
  ) {
    this.key = prefixOf(open.id) + JSON.stringify([row.name.en, row.id]);
  }

  get(field: Field): string | undefined {
    return recallStrings(this.key)[field];
  }

  set(field: Field, text: string | undefined): void {
    const all = JSON.stringify({ ...recallStrings(this.key), [field]: text });
    if (all === '{}') forget(this.key);
    else remember(this.key, all);
  }

  forget(): void {
    forget(this.key);
  }

  /** Makes it part of the decision. If it is refused, it stays here. */
  async save(field: 'mark' | 'comment'): Promise<void> {
    const text = this.get(field);
    if (text === undefined) return;
    await this.open.decide([this.row.student], { [field]: text });
    if (this.get(field) === text) this.set(field, undefined);
  }
}

/** Saves what a closed tab left behind. Anything that is refused is shown when its student is. */
export async function saveTyped(open: OpenClass): Promise<void> {
  for (const row of open.rows.values())
    for (const field of ['comment', 'mark'] as const)
      await new Typed(open, row).save(field).catch(() => undefined);
}

export function forgetTyped(id: string): void {
  forgetAll(prefixOf(id));
}
