// A field for each question of the model. What is typed in them outlasts a reload, and a change of the model.
import { el, fill } from '../../src/dom';
import type { Text } from '../../src/protocol';
import { recall, remember } from '../../src/storage';
import { ownWords } from './words';

interface Question {
  words: Text;
  entry: string;
}

const storageKey = 'lab-model:questions';

function isQuestion(value: unknown): value is Question {
  const { words, entry } = (value ?? {}) as Partial<Question>;
  return [words?.en, words?.es, entry].every((text) => typeof text === 'string');
}

function stored(): Question[] {
  try {
    return [JSON.parse(recall(storageKey) ?? '[]') as unknown].flat().filter(isQuestion);
  } catch {
    return [];
  }
}

/** A question's numbers may come from an earlier answer, as in "Choose a lane from 1 to 4". */
const gist = ({ en }: Text) => en.replace(/\d+/g, '');

const isAdded = ({ words }: Question) => words.en === ownWords.rareQuestion.en;

export class Questions {
  readonly element = el('div', { class: 'questions' });
  private shown = stored();
  /** They include those of earlier models, so that a question that goes and comes back keeps its entry. */
  private known = this.shown;

  constructor(private readonly onChange: () => void) {
    this.draw(ownWords.noQuestionsYet);
  }

  get entries(): string[] {
    return this.shown.map(({ entry }) => entry.trim());
  }

  get firstEmpty(): HTMLInputElement | undefined {
    return [...this.element.querySelectorAll('input')].find(({ value }) => value.trim() === '');
  }

  /** The entries that those questions would have. */
  entriesFor(found: Text[]): string[] {
    return this.matched(found).map(({ entry }) => entry.trim());
  }

  show(found: Text[]): void {
    const added = this.shown.filter((one) => isAdded(one) && one.entry.trim() !== '');
    this.shown = [...this.matched(found), ...added];
    this.known = [...new Set([...this.shown, ...this.known])];
    this.save();
    this.draw(ownWords.asksNothing);
  }

  /** For a question that only the many games of the making reach. Left empty, the field goes again. */
  addField(): void {
    this.shown = [...this.shown, { words: ownWords.rareQuestion, entry: '' }];
    this.draw(ownWords.asksNothing);
    this.firstEmpty?.focus();
  }

  private matched(found: Text[]): Question[] {
    const left = [...this.known];
    return found.map((words) => {
      const place = left.findIndex((one) => gist(one.words) === gist(words));
      const [question = { entry: '' }] = place < 0 ? [] : left.splice(place, 1);
      return Object.assign(question, { words });
    });
  }

  private save(): void {
    remember(storageKey, JSON.stringify(this.shown));
  }

  private draw(ifNone: Text): void {
    const fields = this.shown.map((question, place) => {
      const input = el('input', { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
      input.value = question.entry;
      input.addEventListener('input', () => {
        question.entry = input.value;
        this.save();
        this.onChange();
      });
      const label = question.words.en.trim() === '' ? ownWords.wordless(place + 1) : question.words;
      return el('label', { class: 'field' }, el('span', {}, label), input);
    });
    const help = el('p', { class: 'help' }, fields.length > 0 ? ownWords.aboutEntries : ifNone);
    fill(this.element, help, ...fields);
  }
}
