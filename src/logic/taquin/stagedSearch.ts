import { at } from '../helpers/at';
import { Meeting } from './Meeting';
import type { Puzzle } from './Puzzle';
import { Step } from './Step';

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
  let position = Step.first(start);
  for (let stage = 1; stage < Math.max(2, faces.length); stage++) {
    const later = faces.slice(stage);
    const blurred = (board: number[]): number[] => board.map((face) => (later.includes(face) ? last : face));
    const target = Step.first(blurred(goal));
    // Until the last stage, the gap may end in any cell that is still to be filled.
    const spare = later.length > 1 ? [...goal.keys()].filter((cell) => later.includes(at(goal, cell))) : [];
    const targets = [target.board, ...spare.map((cell) => target.after(cell).board)];
    const leg = meeting.route(blurred(position.board), targets);
    if (!leg) return undefined;
    for (const cell of leg) position = position.after(cell);
  }
  return position.trail.slice(1);
}
