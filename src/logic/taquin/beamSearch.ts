import { at } from '../helpers/at';
import { NONE, Positions } from './Positions';
import type { Puzzle } from './Puzzle';

/** The positions kept at each depth. A board with no more than this at any depth is searched in full. */
const WIDTH = 150;
/** The positions kept in all before the search gives up, which bounds its time. */
const BUDGET = 15_000;

/**
 * A short route for the gap to the goal, of fewer than `limit` moves, if it finds one. It goes breadth first
 * and keeps the positions that look nearest, so its time does not explode with the distance.
 */
export function beamSearch(puzzle: Puzzle, start: readonly number[], limit = Infinity): number[] | undefined {
  const cells = start.length;
  const seen = new Positions(cells, BUDGET);
  seen.addStart(start);
  const bounds = [puzzle.bound(start)];
  for (let depth = 1, position = 0; position < seen.count && !seen.isFull; depth++) {
    /** Each move is its position's number times `cells`, plus the cell of its tile. */
    const movesByBound: number[][] = [];
    for (; position < seen.count; position++) {
      const gap = seen.gapOf(position);
      for (const from of at(puzzle.exits, gap)) {
        if (from === seen.cameFrom(position)) continue;
        const bound = at(bounds, position) + puzzle.change(seen.boards, from, gap, position * cells);
        if (depth + bound >= limit) continue;
        if (bound === 0) return [...seen.trailTo(position).slice(1), from];
        (movesByBound[bound] ??= []).push(position * cells + from);
      }
    }
    const most = seen.count + WIDTH;
    movesByBound.forEach((moves, bound) => {
      for (const move of moves)
        if (seen.count < most && seen.add(Math.floor(move / cells), move % cells) !== NONE)
          bounds.push(bound);
    });
  }
  return undefined;
}
