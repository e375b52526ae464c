import { Random } from '../core/Random';
import { GAP, SIDES } from './tiles';

export const NONE = -1;

const MOST_CELLS = Math.max(...SIDES) ** 2;
const random = Random.stream('', 'hashes');
/** For each face in each cell. */
const KEYS = Int32Array.from({ length: (MOST_CELLS + 1) * MOST_CELLS }, () => random.below(2 ** 30));
const keyOf = (face: number, cell: number): number => KEYS[face * MOST_CELLS + cell] ?? 0;

/**
 * The positions that a search has met, numbered in order, and the way to each. They lie in flat arrays, because a
 * first hint made of objects spent most of its time collecting them. Two positions that share a hash cost a search
 * one of them, and never make its route wrong.
 */
export class Positions {
  count = 0;
  /** Each position's cells, from its number times their count. */
  readonly boards: Uint8Array;
  private readonly gaps: Uint8Array;
  private readonly parents: Int32Array;
  private readonly hashes: Int32Array;
  /** A hash table of each position's number plus one. It is never more than half full. */
  private readonly slots: Int32Array;

  constructor(
    private readonly cells: number,
    private readonly room: number,
  ) {
    this.boards = new Uint8Array(room * cells);
    this.gaps = new Uint8Array(room);
    this.parents = new Int32Array(room);
    this.hashes = new Int32Array(room);
    this.slots = new Int32Array(room * 2);
  }

  get isFull(): boolean {
    return this.count === this.room;
  }

  addStart(board: readonly number[]): void {
    const hash = board.reduce((sum, face, cell) => (face === GAP ? sum : sum ^ keyOf(face, cell)), 0);
    const added = this.claim(hash, board.indexOf(GAP), NONE);
    if (added !== NONE) this.boards.set(board, added * this.cells);
  }

  /** Slides the tile in a cell of a position. Gives the new position, or NONE if it is known or there is no room. */
  add(parent: number, from: number): number {
    const { boards, cells } = this;
    const gap = this.gapOf(parent);
    const face = boards[parent * cells + from] ?? GAP;
    const added = this.claim((this.hashes[parent] ?? 0) ^ keyOf(face, from) ^ keyOf(face, gap), from, parent);
    if (added === NONE) return NONE;
    boards.copyWithin(added * cells, parent * cells, (parent + 1) * cells);
    boards[added * cells + gap] = face;
    boards[added * cells + from] = GAP;
    return added;
  }

  gapOf(position: number): number {
    return this.gaps[position] ?? 0;
  }

  /** The cell that the gap has just left, or NONE at a start. */
  cameFrom(position: number): number {
    const parent = this.parents[position] ?? NONE;
    return parent === NONE ? NONE : this.gapOf(parent);
  }

  /** The cells that the gap has been in, from its start. */
  trailTo(position: number): number[] {
    const trail = [];
    for (let each = position; each !== NONE; each = this.parents[each] ?? NONE)
      trail.unshift(this.gapOf(each));
    return trail;
  }

  /** The number here of another search's position, or NONE. */
  find(other: Positions, position: number): number {
    const found = (this.slots[this.slotOf(other.hashes[position] ?? 0)] ?? 0) - 1;
    return found !== NONE && this.textOf(found) === other.textOf(position) ? found : NONE;
  }

  private textOf(position: number): string {
    return this.boards.subarray(position * this.cells, (position + 1) * this.cells).join();
  }

  private claim(hash: number, gap: number, parent: number): number {
    const slot = this.slotOf(hash);
    if (this.slots[slot] !== 0 || this.isFull) return NONE;
    this.hashes[this.count] = hash;
    this.gaps[this.count] = gap;
    this.parents[this.count] = parent;
    this.slots[slot] = ++this.count;
    return this.count - 1;
  }

  /** The slot that holds this hash, or else the free one where it would go. */
  private slotOf(hash: number): number {
    const { slots, hashes } = this;
    let slot = hash % slots.length;
    while (slots[slot] !== 0 && hashes[(slots[slot] ?? 0) - 1] !== hash) slot = (slot + 1) % slots.length;
    return slot;
  }
}
