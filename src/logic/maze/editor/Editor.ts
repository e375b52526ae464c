import type { Point } from '../../geometry/direction';
import { isSame } from '../../helpers/isSame';
import { Listeners } from '../../helpers/Listeners';
import type { BrushName } from './brushes';
import type { Collection, OwnMaze } from './Collection';
import { draftOf, type Draft, type Rows } from './Draft';
import { resize, type Side } from './resize';
import { SMALL_MAZE } from './starters';
import { isSymmetric, Stroke } from './Stroke';

const MOST_UNDOS = 200;
/** More than any maze. A longer text, pasted by mistake, does not replace the one that is kept. */
const LONGEST_KEPT = 100_000;
const FIRST_MAZE: OwnMaze = { id: '', name: '', text: SMALL_MAZE };

/** The maze being worked on, with its brush and its history. Every change goes into the collection at once. */
export class Editor {
  readonly onChange = new Listeners();
  maze = FIRST_MAZE;
  draft: Draft = draftOf(FIRST_MAZE.text);
  brush: BrushName = 'wall';
  mirror = true;
  /** Whether the last change was typed. A run of typing is undone as one. */
  typed = false;
  /** How many mazes have been opened. Unlike the id, it stays as it is while one is changed. */
  openings = 0;
  private stroke: Stroke | undefined;
  private past: string[] = [];
  private future: string[] = [];

  constructor(readonly collection: Collection) {}

  /** With any stroke in progress. Undefined where the text is no grid. */
  get rows(): Rows | undefined {
    return this.stroke?.rows ?? this.draft.cutting?.rows;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Goes on with the maze in hand unless another tab has changed it, or else with the last that was changed. */
  async resume(): Promise<void> {
    await this.collection.refresh();
    const { mazes } = this.collection;
    if (!mazes.some((maze) => isSame(maze, this.maze))) this.open(mazes[0] ?? FIRST_MAZE);
    if (!this.draft.text.trim()) this.write(SMALL_MAZE);
  }

  open(maze: OwnMaze): void {
    Object.assign(this, {
      maze,
      draft: draftOf(maze.text),
      past: [],
      future: [],
      typed: false,
      stroke: undefined,
    });
    this.openings++;
    this.mirror = isSymmetric(this.rows ?? []);
    this.onChange.tell();
  }

  /** Returns false if the collection is full. */
  begin(name: string, text: string): boolean {
    if (this.collection.isFull) return false;
    this.open(this.collection.keep({ id: '', name, text }));
    return true;
  }

  /** As `begin`, but a maze that is here already is only opened. */
  take(name: string, written: string): boolean {
    const { text } = draftOf(written);
    const known = this.collection.mazes.find((maze) => maze.text.trimEnd() === text.trimEnd());
    if (known) this.open(known);
    return known !== undefined || this.begin(name, text);
  }

  rename(name: string): void {
    this.maze = this.collection.keep({ ...this.maze, name });
    this.onChange.tell();
  }

  remove(): void {
    this.collection.remove(this.maze.id);
    this.open(this.collection.mazes[0] ?? FIRST_MAZE);
  }

  choose(choice: Partial<Pick<Editor, 'brush' | 'mirror'>>): void {
    Object.assign(this, choice);
    this.onChange.tell();
  }

  tap(cell: Point): void {
    this.strokeFrom(cell)?.tap();
    this.lift();
  }

  /** `from` counts only if this begins the stroke. */
  drag(from: Point, to: Point): void {
    const { rows } = this;
    this.strokeFrom(from)?.dragTo(to);
    if (rows !== this.rows) this.onChange.tell();
  }

  lift(): void {
    const { rows } = this;
    this.dropStroke();
    if (rows && !isSame(rows, this.rows)) this.write(rows.join('\n'));
  }

  dropStroke(): void {
    if (!this.stroke) return;
    this.stroke = undefined;
    this.onChange.tell();
  }

  /** Undefined where it cannot be done. */
  resizer(side: Side, by: 1 | -1): (() => void) | undefined {
    const rows = this.rows && resize(this.rows, side, by, this.mirror);
    return rows && ((): void => this.write(rows.join('\n')));
  }

  write(text: string, typed = false): void {
    if (!(typed && this.typed)) this.past = [...this.past.slice(1 - MOST_UNDOS), this.draft.text];
    this.future = [];
    this.show(text, typed);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.draft.text);
    this.show(text, false);
  }

  private show(text: string, typed: boolean): void {
    Object.assign(this, { draft: draftOf(text), typed, stroke: undefined });
    if (text.length <= LONGEST_KEPT)
      this.maze = this.collection.keep({ ...this.maze, text: this.draft.text });
    this.onChange.tell();
  }

  private strokeFrom(cell: Point): Stroke | undefined {
    const { rows } = this;
    return (this.stroke ??= rows && new Stroke(rows, this.brush, this.mirror, cell));
  }
}
