// The form of one of a game's screens, which remembers what is changed in it.
import { chosenFrom } from './address';
import { BoardKeeper } from './board-keeper';
import { chooseBoard, chooseBuiltInBoard, storedDraft, storeDraft } from './drafts';
import { boardFieldOf, boardIn, builtInBoard, completed, isSameBoard, lasting, settingsOf } from './fields';
import type { BoardListField } from './fields';
import { Form } from './form';
import type { Change } from './form';
import type { GameInfo, Settings, Study } from './protocol';
import { idleCore } from './waiting';
import { words } from './words';

export class GameForm extends Form {
  private keeping = Promise.resolve();

  constructor(
    private readonly game: GameInfo,
    screen: 'play' | Study,
    values: Settings,
    onSubmit: () => void,
    ...actions: HTMLElement[]
  ) {
    const fields = (game.fields[screen] ?? []).map((one) => ({
      ...one,
      main: one.main || screen === 'odds',
    }));
    const field = boardFieldOf(fields);
    const keeper = field && new BoardKeeper(game, field, screen === 'odds', completed(fields, values));
    super(game.key, fields, values, () => void this.settled().then(onSubmit), actions, keeper);
    this.onChange(({ before }) => this.rememberChanges(before));
    if (!field || !keeper) return;
    this.onChange((change) => this.keepBoard(field, keeper, change));
    keeper.onChange(() => {
      if (keeper.board) chooseBoard(game, keeper.board);
      else if (builtInBoard(field, keeper.accepted))
        chooseBuiltInBoard(game, boardIn(field, keeper.accepted));
    });
  }

  /** Resolves once the last change to the board has been checked and kept. */
  settled(): Promise<void> {
    return this.keeping;
  }

  /** The settings for a game of this set-up. `more` has values for the fields that only playing has. */
  async settingsToPlay(more: Settings = {}): Promise<Settings> {
    await this.keeping;
    const settings = settingsOf(this.game.fields.play, { ...this.values, ...more });
    return settings.names ? idleCore().call('dropSpareNames', { game: this.game.key, settings }) : settings;
  }

  /** Only what changed is remembered, so a link's other settings do not become the visitor's. */
  private rememberChanges(before: Settings): void {
    const { game, values } = this;
    const ofBoard = boardFieldOf(this.fields)?.board.keys ?? [];
    const changed = chosenFrom(values, (key) => values[key] !== before[key] && !ofBoard.includes(key));
    storeDraft(game.key, { ...storedDraft(game.key), ...lasting(this.fields, changed) });
  }

  /** Only a valid board is kept, so a slip in a field never replaces a good one. The screen reports the slip. */
  private keepBoard(field: BoardListField, keeper: BoardKeeper, { before, isEdit, typed }: Change): void {
    const { values } = this;
    const keys = [...field.board.keys, ...(keeper.isEditor ? field.board.pieces : [])];
    if (!isEdit || keys.every((key) => values[key] === before[key])) return;
    const setUp = (some: Settings) => ({
      game: this.game.key,
      settings: settingsOf(
        this.fields,
        chosenFrom(some, (key) => keys.includes(key)),
      ),
    });
    const isCurrent = () => keys.every((key) => this.values[key] === values[key]);
    const check = async () => {
      await idleCore().call('describeBoard', setUp(values));
      if (isCurrent()) keeper.edit(this.values);
    };
    // It starts from the board as it was before the typing. Otherwise typing 100 would lose all past square 10.
    const resize = async (from: Settings, squares: string) => {
      const board = await idleCore().call('editBoard', {
        ...setUp(from),
        tool: 'squares',
        places: [squares],
      });
      if (!isCurrent()) return;
      const resized = { ...this.values, ...board, squares };
      const dropsParts = !isSameBoard(field, { ...from, squares }, resized);
      keeper.edit(from);
      keeper.edit(resized, dropsParts);
      this.amend(resized);
      if (dropsParts) this.offerUndo(words.trimmed);
    };
    const { squares = '' } = values;
    const work =
      typed?.setting === 'squares' && squares !== before.squares ? resize(typed.from, squares) : check();
    this.keeping = work.catch(() => {});
  }
}
