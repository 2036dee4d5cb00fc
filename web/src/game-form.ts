// The form of one of a game's screens, which remembers what is changed in it.
import { chosenFrom } from './address';
import { BoardKeeper } from './board-keeper';
import { chooseBoard, chooseBuiltInBoard, storedDraft, storeDraft } from './drafts';
import { boardFieldOf, boardIn, builtInBoard, isSameBoard, lasting, settingsOf } from './fields';
import { Form } from './form';
import type { Change } from './form';
import type { GameInfo, Settings, Study } from './protocol';
import { idleCore } from './waiting';
import { words } from './words';

export class GameForm extends Form {
  private chosenId?: string;
  private resizing = Promise.resolve();

  constructor(
    private readonly game: GameInfo,
    screen: 'play' | Study,
    values: Settings,
    onSubmit: () => void,
    ...actions: HTMLElement[]
  ) {
    const fields = (game.fields[screen] ?? []).map((field) => ({
      ...field,
      main: field.main || screen === 'odds',
    }));
    const board = boardFieldOf(fields);
    const keeper = board && new BoardKeeper(game, board, screen === 'odds');
    super(game.key, fields, values, () => void this.resizing.then(onSubmit), actions, keeper);
    this.chosenId = keeper?.board?.id;
    this.onChange((change) => {
      this.rememberChanges(change.before);
      this.followSize(change);
    });
  }

  /** Resolves once the board has the size that was typed. */
  resized(): Promise<void> {
    return this.resizing;
  }

  /** The settings for a game of this set-up. `more` has values for the fields that only playing has. */
  async settingsToPlay(more: Settings = {}): Promise<Settings> {
    await this.resizing;
    const settings = settingsOf(this.game.fields.play, { ...this.values, ...more });
    return settings.names ? idleCore().call('dropSpareNames', { game: this.game.key, settings }) : settings;
  }

  /** Only what changed is remembered, so a link's other settings do not become the visitor's. */
  private rememberChanges(before: Settings): void {
    const { game, values } = this;
    const field = boardFieldOf(this.fields);
    const isNew = (key: string) => values[key] !== before[key] && !field?.board.keys.includes(key);
    storeDraft(game.key, { ...storedDraft(game.key), ...lasting(this.fields, chosenFrom(values, isNew)) });
    const own = this.keeper?.board;
    if (!field || (own?.id === this.chosenId && isSameBoard(field, before, values))) return;
    this.chosenId = own?.id;
    if (own) chooseBoard(game, own);
    else if (builtInBoard(field, values)) chooseBuiltInBoard(game, boardIn(field, values));
  }

  /** Resizes the board as it was before the typing began. Otherwise typing 100 would lose all past square 10. */
  private followSize({ before, typed }: Change): void {
    const { squares = '' } = this.values;
    if (typed?.setting !== 'squares' || squares === before.squares) return;
    const asked = this.values;
    const request = { game: this.game.key, settings: settingsOf(this.fields, typed.from) };
    const resized = (values: Settings) => {
      if (this.values !== asked) return;
      const field = boardFieldOf(this.fields);
      this.amend({ ...values, squares });
      if (field && !isSameBoard(field, { ...typed.from, squares }, this.values))
        this.offerUndo(words.trimmed);
    };
    // An invalid size is left for the form's own refusal.
    this.resizing = idleCore()
      .call('editBoard', { ...request, tool: 'squares', places: [squares] })
      .then(resized, () => {});
  }
}
