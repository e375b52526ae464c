import { at } from '../helpers/at';
import { Meeting } from './Meeting';
import type { Puzzle } from './Puzzle';
import { GAP } from './tiles';

/** The positions met, over all the stages, before the search gives up. */
const BUDGET = 50_000;

/**
 * A route for the gap to the goal where pins mislead every estimate, such as when two tiles must pass in a corridor.
 * Each stage brings home one more face by the shortest way, and treats all the later ones as twins of the last.
 */
export function stagedSearch(puzzle: Puzzle, start: number[]): number[] | undefined {
  const { goal } = puzzle;
  const faces = puzzle.farthestFirst();
  const last = at(faces, faces.length - 1);
  const meeting = new Meeting(puzzle.exits, BUDGET);
  const route: number[] = [];
  let position = start;
  for (let stage = 1; stage < Math.max(2, faces.length); stage++) {
    const later = faces.slice(stage);
    const blurred = (board: number[]): number[] => board.map((face) => (later.includes(face) ? last : face));
    const target = blurred(goal);
    // Until the last stage, the gap may end in any cell that is still to be filled.
    const spare = later.length > 1 ? [...goal.keys()].filter((cell) => later.includes(at(goal, cell))) : [];
    const targets = [target, ...spare.map((cell) => withGapIn(target, cell))];
    const leg = meeting.route(blurred(position), targets);
    if (!leg) return undefined;
    position = leg.reduce(withGapIn, position);
    route.push(...leg);
  }
  return route;
}

function withGapIn(board: number[], from: number): number[] {
  return board.map((face, cell) => (cell === from ? GAP : face === GAP ? at(board, from) : face));
}
