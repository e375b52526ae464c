import { Random } from '../core/Random';
import { GAP, SIDES } from './tiles';

const MOST_CELLS = Math.max(...SIDES) ** 2;
const random = Random.stream('', 'hashes');
/** For each face in each cell. Thirty bits stay a small integer, which a Map finds fastest. */
const KEYS = Int32Array.from({ length: (MOST_CELLS + 1) * MOST_CELLS }, () => random.below(2 ** 30));
const keyOf = (face: number, cell: number): number => KEYS[face * MOST_CELLS + cell] ?? 0;

/** A position in a search, and the way to it. Most are never opened, so a board is made only when it is asked for. */
export class Step {
  private constructor(
    readonly gap: number,
    /** Two positions that share a hash cost a search one of them, and never make its route wrong. */
    readonly hash: number,
    private made?: number[],
    readonly previous?: Step,
  ) {}

  static first(board: number[]): Step {
    const hash = board.reduce((sum, face, cell) => (face === GAP ? sum : sum ^ keyOf(face, cell)), 0);
    return new Step(board.indexOf(GAP), hash, board);
  }

  get board(): number[] {
    if (this.made || !this.previous) return this.made ?? [];
    const board = (this.made = this.previous.board.slice());
    board[this.previous.gap] = board[this.gap] ?? GAP;
    board[this.gap] = GAP;
    return board;
  }

  /** The cells that the gap has been in, from the first. */
  get trail(): number[] {
    return [...(this.previous?.trail ?? []), this.gap];
  }

  /** The position after the tile in this cell has slid into the gap. */
  after(from: number): Step {
    const face = this.board[from] ?? GAP;
    return new Step(from, this.hash ^ keyOf(face, from) ^ keyOf(face, this.gap), undefined, this);
  }
}
