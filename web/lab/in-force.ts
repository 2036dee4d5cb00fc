// The settings with which each exercise was last opened, which the lab's first screen leads back to.
import type { Settings, Text } from '../src/protocol';
import { forget, recall, recallStrings, remember } from '../src/storage';
import { joined, verbatim } from '../src/words';
import type { Exercise } from './protocol';
import { labWords } from './words';

const keyOf = (exercise: string) => `lab:${exercise}:settings`;

export function keptSettings(exercise: string): Settings | undefined {
  return recall(keyOf(exercise)) === undefined ? undefined : recallStrings(keyOf(exercise));
}

export function keepSettings(exercise: string, settings: Settings): void {
  remember(keyOf(exercise), JSON.stringify(settings));
}

export function forgetSettings(exercise: string): void {
  forget(keyOf(exercise));
}

export function inForce({ fields }: Pick<Exercise, 'fields'>, settings: Settings): Text {
  const longest = 60;
  const parts = fields.flatMap(({ setting, kind, label, choices }) => {
    const value = settings[setting];
    if (value === undefined) return [];
    const typed = value.length > longest ? `${value.slice(0, longest)}…` : value;
    const shown =
      choices.find((choice) => choice.value === value)?.label ?? (typed ? verbatim(typed) : labWords.none);
    return [kind === 'toggle' && value === '1' ? label : joined([label, shown], ': ')];
  });
  return parts.length > 0 ? labWords.inForce(joined(parts, ' · ')) : labWords.usualInForce;
}
