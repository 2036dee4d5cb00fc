// Decides which kept board a form shows, and stores each change to it.
import { chosenFrom } from './address';
import { chosenBoard } from './drafts';
import { boardIn, builtInBoard, isSameBoard } from './fields';
import type { BoardListField } from './fields';
import {
  deleteBoard,
  keptBoard,
  keptBoards,
  keptBoardsLike,
  nameOf,
  newBoard,
  writeBoard,
} from './kept-boards';
import type { KeptBoard } from './kept-boards';
import { interrupt } from './notices';
import type { GameInfo, Settings, Text } from './protocol';
import { words } from './words';

export const longestName = 40;

export class BoardKeeper {
  /** Unset while the form shows a built-in board, or a link's. */
  board?: KeptBoard;
  /** The form's values when its board was last valid. */
  accepted: Settings;
  /** The boards that this form made, each with what it was made from. */
  private readonly origins = new Map<string, { values: Settings; id?: string }>();
  private readonly listeners: (() => void)[] = [];
  private hasWarned = false;

  /** Only the editor changes a board in place. Any other form leaves it as it is, and changes a copy. */
  constructor(
    private readonly game: GameInfo,
    private readonly field: BoardListField,
    readonly isEditor: boolean,
    values: Settings,
  ) {
    this.accepted = values;
    this.choose(values, chosenBoard(game)?.id);
  }

  /** The game's kept boards, in the order that they were made. */
  get all(): (KeptBoard & { label: Text })[] {
    return keptBoards(this.game)
      .map((board) => ({ ...board, label: nameOf(this.game, board) }))
      .sort((a, b) => a.number - b.number);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** The form has gone over to another board, which is the kept one `id` if that has these values. */
  choose(values: Settings, id?: string): void {
    const alike = keptBoardsLike(this.game, values);
    const own = alike.find((board) => board.id === id);
    this.become(values, own ?? (builtInBoard(this.field, values) ? undefined : alike[0]));
  }

  /** The values must be valid. With `dropsParts`, even the editor leaves the whole board as it was. */
  edit(values: Settings, dropsParts = false): void {
    const { field, accepted } = this;
    const present = this.stored();
    if (isSameBoard(field, accepted, values)) {
      this.accepted = values;
      if (present && this.isEditor) this.store(present, values);
      return;
    }
    const origin = present && this.origins.get(present.id);
    if (present && origin && !present.name && isSameBoard(field, values, origin.values)) {
      deleteBoard(present);
      return this.choose(values, origin.id);
    }
    if (present && (origin ?? this.isEditor) && !dropsParts) return this.store(present, values);
    // In the editor a stroke may pass through the likeness of another board, which the next would then change.
    const twin = this.isEditor ? undefined : keptBoardsLike(this.game, values)[0];
    if (twin ?? builtInBoard(field, values)) return this.choose(values);
    const made = newBoard(this.game, values);
    this.origins.set(made.id, { values: accepted, id: present?.id });
    this.store(made, values);
  }

  /** Keeps the board under that name, as a new one if it was not kept. */
  rename(name: string): void {
    const present = this.stored();
    if (present) this.store({ ...present, name }, this.accepted);
    else this.copy(name);
  }

  /** Keeps a board that came from a file, unless the list has it already. */
  adopt(name: string): void {
    if (!this.board && !builtInBoard(this.field, this.accepted)) this.copy(name);
  }

  copy(name: string): void {
    this.store({ ...newBoard(this.game, {}), name }, this.accepted);
  }

  /** Nothing if another tab has changed the board meanwhile, so that both versions are kept. */
  private stored(): KeptBoard | undefined {
    const stored = this.board && keptBoard(this.board.id);
    return stored && isSameBoard(this.field, stored.values, this.accepted) ? stored : undefined;
  }

  private store(old: KeptBoard, values: Settings): void {
    const pieces = chosenFrom(values, (key) => this.field.board.pieces.includes(key));
    const name = old.name.slice(0, longestName);
    const board = { ...old, name, values: boardIn(this.field, values), pieces, time: Date.now() };
    if (!writeBoard(board) && !this.hasWarned) {
      this.hasWarned = true;
      interrupt(words.boardNotKept);
    }
    this.become(values, board);
  }

  private become(values: Settings, board?: KeptBoard): void {
    this.accepted = values;
    this.board = board;
    for (const listener of this.listeners) listener();
  }
}
