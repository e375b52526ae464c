import { at } from '../helpers/at';
import type { Puzzle } from './Puzzle';
import { Step } from './Step';

/** The positions kept at each depth. A board with no more than this at any depth is searched in full. */
const WIDTH = 250;
/** The positions opened before the search gives up, which bounds its time. */
const BUDGET = 14_000;

/**
 * A short route for the gap to the goal, of fewer than `limit` moves, if it finds one. It goes breadth first
 * and keeps the positions that look nearest, so its time does not explode with the distance.
 */
export function beamSearch(puzzle: Puzzle, start: number[], limit = Infinity): number[] | undefined {
  const first = Step.first(start);
  const seen = new Set([first.hash]);
  let beam = [{ step: first, bound: puzzle.bound(start) }];
  for (let depth = 1; beam.length > 0 && seen.size < BUDGET; depth++) {
    const byBound: Step[][] = [];
    for (const { step, bound: before } of beam)
      for (const from of at(puzzle.exits, step.gap)) {
        if (from === step.previous?.gap) continue;
        const bound = before + puzzle.change(step.board, from, step.gap);
        if (depth + bound >= limit) continue;
        if (bound === 0) return step.after(from).trail.slice(1);
        (byBound[bound] ??= []).push(step.after(from));
      }
    beam = nearestUnseen(byBound, seen);
  }
  return undefined;
}

function nearestUnseen(byBound: Step[][], seen: Set<number>): { step: Step; bound: number }[] {
  const beam = [];
  for (const [bound, steps = []] of byBound.entries())
    for (const step of steps) {
      if (seen.has(step.hash)) continue;
      seen.add(step.hash);
      if (beam.push({ step, bound }) === WIDTH) return beam;
    }
  return beam;
}
