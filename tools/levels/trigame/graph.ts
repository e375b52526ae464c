import { DIRECTIONS, type Direction } from '../../../src/logic/geometry/direction';
import { MOST_POSITIONS } from '../../../src/logic/trigame/puzzle/advise';
import { Positions, type Position } from '../../../src/logic/trigame/puzzle/Positions';
import type { PuzzleState } from '../../../src/logic/trigame/puzzle/Puzzle';

/** A position that play can reach. */
export interface Node {
  position: Position;
  /** The fewest moves from the start. */
  depth: number;
  /** The fewest moves to a win: 0 once won, and Infinity at a dead end. */
  toWin: number;
  /** On the board and in the queue. Each join leaves one fewer. */
  pieces: number;
  moves: Map<Direction, Node>;
  parents: Node[];
}

/** Every position that can be reached, the start first. Undefined if there are too many for quick advice. */
export function explore(start: PuzzleState): Node[] | undefined {
  const positions = new Positions(start);
  const nodes = new Map<Position, Node>();
  const add = (position: Position, depth: number): Node => {
    const toWin = positions.isWon(position) ? 0 : Infinity;
    const pieces = positions.piecesLeft(position);
    const node: Node = { position, depth, toWin, pieces, moves: new Map(), parents: [] };
    nodes.set(position, node);
    return node;
  };
  add(positions.start, 0);
  for (const node of nodes.values()) {
    if (nodes.size > MOST_POSITIONS) return undefined;
    if (node.toWin === 0) continue;
    DIRECTIONS.forEach((direction, index) => {
      const position = positions.after(node.position, index);
      if (position === undefined) return;
      const next = nodes.get(position) ?? add(position, node.depth + 1);
      node.moves.set(direction, next);
      next.parents.push(node);
    });
  }

  const all = [...nodes.values()];
  const winnable = all.filter(({ toWin }) => toWin === 0);
  for (const { parents, toWin } of winnable)
    for (const parent of parents) {
      if (parent.toWin !== Infinity) continue;
      parent.toWin = toWin + 1;
      winnable.push(parent);
    }
  return all;
}

/** The moves that keep to a shortest win. */
export function bestMoves({ moves, toWin }: Node): [Direction, Node][] {
  return [...moves].filter(([, next]) => next.toWin < toWin);
}

/** Infinity if that is more than `most`. It stops at the first win, so it is far quicker than `explore`. */
export function fewestMoves(start: PuzzleState, most: number): number {
  const positions = new Positions(start);
  const depths = new Map([[positions.start, 0]]);
  for (const [position, depth] of depths) {
    if (depth > most) break;
    if (positions.isWon(position)) return depth;
    for (let direction = 0; depth < most && direction < DIRECTIONS.length; direction++) {
      const next = positions.after(position, direction);
      if (next !== undefined && !depths.has(next)) depths.set(next, depth + 1);
    }
  }
  return Infinity;
}
