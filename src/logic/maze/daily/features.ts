// Each puts one of the Journey's ideas into a daily maze, and says whether it found the room.
import type { Random } from '../../core/Random';
import { at } from '../../helpers/at';
import { BURROWS, NESTS, OPEN_GATE, SHUT_GATE, STREAMS, SWITCH } from '../pieces';
import type { Plan } from './Plan';

/** In cells, without the fork at each end. */
const STREAM = { least: 3, most: 7 };
const MIRRORED_STREAMS: Partial<Record<string, string>> = { L: 'R', R: 'L' };
const HEART = { x: 50, y: 45 };

/** So many of the corridors, of which no two meet. Fewer if there are not enough. */
function apart(corridors: number[][], count: number, random: Random): number[][] {
  const chosen: number[][] = [];
  for (const run of random.shuffled(corridors))
    if (chosen.length < count && !run.some((cell) => chosen.flat().includes(cell))) chosen.push(run);
  return chosen;
}

function streams(plan: Plan, random: Random): boolean {
  const fitting = plan.corridors.filter(
    ({ length }) => length - 2 >= STREAM.least && length - 2 <= STREAM.most,
  );
  const chosen = apart(fitting, 2, random);
  for (const run of chosen)
    run.slice(1, -1).forEach((cell, index) => {
      for (const [letter, way] of Object.entries(STREAMS))
        if (way && plan.grid.beside(cell, way) === run[index + 2])
          plan.put(cell, letter, MIRRORED_STREAMS[letter]);
    });
  return chosen.length === 2;
}

/** A gate stands between two forks, so that shutting it leaves no dead end. */
function gates(plan: Plan, random: Random): boolean {
  const isClearOfMiddle = (cell: number): boolean => plan.grid.point(cell).x < (plan.grid.width - 1) / 2;
  const gaps = plan.corridors.filter((run) => run.length === 3 && run.every(isClearOfMiddle));
  const chosen = apart(gaps, 3, random);
  chosen.forEach((run, index) =>
    index % 2 ? plan.put(at(run, 1), OPEN_GATE, SHUT_GATE) : plan.put(at(run, 1), SHUT_GATE, OPEN_GATE),
  );
  plan.put(plan.nearest(plan.freeInMiddle, HEART), SWITCH);
  return chosen.length === 3;
}

/** Each corner leads to the one across from it. */
function burrows(plan: Plan): boolean {
  const [one, other] = [at(BURROWS, 0), at(BURROWS, 1)];
  const bends = plan.freeOnLeft.filter((cell) => !plan.isFork(cell) && plan.grid.isOpen(cell, 'right'));
  const corner = (way: 'up' | 'down', y: number): number =>
    plan.nearest(
      bends.filter((cell) => plan.grid.isOpen(cell, way)),
      { x: 0, y },
    );
  plan.put(corner('down', 0), one, other);
  plan.put(corner('up', 100), other, one);
  return true;
}

function sleepers(plan: Plan, random: Random): boolean {
  const beds = plan.freeOnLeft.filter((cell) => !plan.isFork(cell));
  plan.put(plan.nearest(beds, { x: random.pick([10, 20, 30]), y: random.pick([35, 45]) }), NESTS.sleeper);
  return true;
}

function echo(plan: Plan): boolean {
  plan.put(plan.nearest(plan.freeInMiddle, HEART), NESTS.echo);
  return true;
}

export const FEATURES = { none: () => true, streams, gates, burrows, sleepers, echo };
export type Feature = keyof typeof FEATURES;
