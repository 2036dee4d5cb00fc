// Decides which kept board a form shows, and stores each change to it.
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
  /** The boards that this form made, each with what it was made from. */
  private readonly origins = new Map<string, { values: Settings; id?: string }>();
  private hasWarned = false;

  /** Only the editor changes a board `inPlace`. Any other form leaves it as it is, and changes a copy. */
  constructor(
    private readonly game: GameInfo,
    private readonly field: BoardListField,
    private readonly inPlace: boolean,
  ) {}

  /** The game's kept boards, in the order that they were made. */
  get all(): (KeptBoard & { label: Text })[] {
    return keptBoards(this.game)
      .map((board) => ({ ...board, label: nameOf(this.game, board) }))
      .sort((a, b) => a.number - b.number);
  }

  /** For values that came from a link. */
  begin(values: Settings): void {
    this.choose(values, chosenBoard(this.game)?.id);
  }

  /** The form has gone over to another board, which is the kept one `id` if that has these values. */
  choose(values: Settings, id?: string): void {
    const alike = keptBoardsLike(this.game, values);
    this.board =
      alike.find((board) => board.id === id) ?? (builtInBoard(this.field, values) ? undefined : alike[0]);
  }

  edit(before: Settings, after: Settings): void {
    const values = boardIn(this.field, after);
    const stored = this.board && keptBoard(this.board.id);
    // If another tab has changed it meanwhile, both versions are kept.
    const present = stored && isSameBoard(this.field, stored.values, before) ? stored : undefined;
    const origin = present && this.origins.get(present.id);
    if (present && origin && !present.name && isSameBoard(this.field, values, origin.values)) {
      deleteBoard(present);
      return this.choose(values, origin.id);
    }
    if (present && (origin ?? this.inPlace)) return this.store({ ...present, values });
    // In the editor a stroke may pass through the likeness of another board, which the next would then change.
    const twin = this.inPlace ? undefined : keptBoardsLike(this.game, values)[0];
    if (twin ?? builtInBoard(this.field, values)) return this.choose(values);
    const made = newBoard(this.game, values);
    this.origins.set(made.id, { values: before, id: present?.id });
    this.store(made);
  }

  /** Keeps the form's board under that name, as a new one if it was not kept. */
  rename(values: Settings, name: string): void {
    const stored = this.board && keptBoard(this.board.id);
    if (stored && isSameBoard(this.field, stored.values, values)) this.store({ ...stored, name });
    else this.copy(values, name);
  }

  /** Keeps a board that came from a file, unless the list has it already. */
  adopt(values: Settings, name: string): void {
    if (!this.board && !builtInBoard(this.field, values)) this.copy(values, name);
  }

  copy(values: Settings, name = ''): void {
    this.store({ ...newBoard(this.game, boardIn(this.field, values)), name });
  }

  private store(board: KeptBoard): void {
    this.board = { ...board, name: board.name.slice(0, longestName), time: Date.now() };
    if (writeBoard(this.board) || this.hasWarned) return;
    this.hasWarned = true;
    interrupt(words.boardNotKept);
  }
}
