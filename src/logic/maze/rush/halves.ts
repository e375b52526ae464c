// Rush's maze is two halves round a middle that never changes. Each has one trail of coins, in by one crossing and
// out by another, and the next trail begins where that one ends.
import type { Random } from '../../core/Random';
import { at } from '../../helpers/at';

export const WIDTH = 15;
const HEIGHT = 17;
export const MIDDLE = 7;
/** The rows that join the halves. */
export const CROSSINGS = [1, 5, 11, 15];
export const START_ROW = 11;
const TUNNEL_ROW = 9;
/** The middle column, from the top: the house is the gap under the second crossing. */
const SPINE = 'B BBB   G BPBBB B';
/** In junctions, which are two cells apart. */
const TRAIL = { least: 10, most: 14 };
/** Early in a trail, so that the rest of it is run with the chasers in flight. */
const TOKEN_PLACE = 5;
/** How often a trail goes straight on where it can, and a stretch beside it is walled up where it may be. */
const SHARE_STRAIGHT = 0.55;
const SHARE_CLOSED = 0.6;

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

export interface HalfPlan {
  side: Side;
  /** The crossings at the two ends of its trail. */
  from: number;
  to: number;
  hasToken: boolean;
  /** Cells that somebody is in or heading for. */
  keptOpen: readonly number[];
}

const cellAt = (x: number, y: number): number => y * WIDTH + x;
const STEPS = [-WIDTH, -1, WIDTH, 1];
/** Those of the left half, in which every half is laid out. */
const JUNCTIONS = Array.from({ length: 24 }, (_, index) =>
  cellAt(1 + 2 * (index % 3), 1 + 2 * Math.floor(index / 3)),
);
const EXITS = [cellAt(1, TUNNEL_ROW), ...CROSSINGS.map((y) => cellAt(MIDDLE - 2, y))];

const reflect = (cell: number, side: Side): number =>
  side === 'left' ? cell : cell + WIDTH - 1 - 2 * (cell % WIDTH);
const stepsFrom = (junction: number): number[] =>
  STEPS.filter((step) => JUNCTIONS.includes(junction + 2 * step));

/** Undefined in the middle column. */
export function sideOf(cell: number): Side | undefined {
  const x = cell % WIDTH;
  return x === MIDDLE ? undefined : x < MIDDLE ? 'left' : 'right';
}

export function hasCoins(cells: string, side: Side): boolean {
  return [...cells.matchAll(/C/g)].some(({ index }) => sideOf(index) === side);
}

/** The crossings at which a half's trail began and ended. */
export function trailEnds(cells: string, side: Side): number[] {
  return CROSSINGS.filter((y) => cells[reflect(cellAt(MIDDLE - 1, y), side)] === 'C');
}

/** The middle, between two halves of solid wall. */
export function bareMaze(): string {
  return Array.from(SPINE, (mark) => mark.padStart(MIDDLE + 1, 'B').padEnd(WIDTH, 'B')).join('');
}

/** The junctions of a walk that never meets itself, if this one can still be ended in time. */
function walkOn(walk: number[], goal: number, random: Random): number[] | undefined {
  const last = at(walk, walk.length - 1);
  if (last === goal) return walk.length >= TRAIL.least ? walk : undefined;
  if (walk.length >= TRAIL.most) return undefined;
  const ahead = (last - (walk.at(-2) ?? last)) / 2;
  const steps = random.shuffled(stepsFrom(last));
  if (random.fraction() < SHARE_STRAIGHT) steps.sort((a, b) => Number(b === ahead) - Number(a === ahead));
  for (const next of steps.map((step) => last + 2 * step)) {
    const found = !walk.includes(next) && walkOn([...walk, next], goal, random);
    if (found) return found;
  }
  return undefined;
}

/** Whether the half is in one piece, with no dead end. */
function isSound(open: ReadonlySet<number>): boolean {
  const ways = (junction: number): number[] =>
    stepsFrom(junction).filter((step) => open.has(junction + step));
  const reached = new Set([at(JUNCTIONS, 0)]);
  for (const junction of reached) for (const step of ways(junction)) reached.add(junction + 2 * step);
  return (
    reached.size === JUNCTIONS.length &&
    JUNCTIONS.every((junction) => ways(junction).length + Number(EXITS.includes(junction)) >= 2)
  );
}

/** The cells with one half made anew. */
export function growHalf(
  cells: string,
  { side, from, to, hasToken, keptOpen }: HalfPlan,
  random: Random,
): string {
  const [head, tail] = [cellAt(MIDDLE - 2, from), cellAt(MIDDLE - 2, to)];
  const walk = walkOn([head], tail, random) ?? [];
  const trail = [
    head + 1,
    ...walk.flatMap((junction, index) => [junction, (junction + (walk[index + 1] ?? tail + 2)) / 2]),
  ];

  const stretches = JUNCTIONS.flatMap((junction) =>
    stepsFrom(junction)
      .filter((step) => step > 0)
      .map((step) => junction + step),
  );
  const open = new Set([
    ...JUNCTIONS,
    ...stretches,
    cellAt(0, TUNNEL_ROW),
    ...CROSSINGS.map((y) => cellAt(MIDDLE - 1, y)),
  ]);
  for (const cell of random.shuffled(stretches)) {
    if (trail.includes(cell) || keptOpen.includes(reflect(cell, side)) || random.fraction() > SHARE_CLOSED)
      continue;
    open.delete(cell);
    if (!isSound(open)) open.add(cell);
  }

  const token = hasToken && trail[TOKEN_PLACE];
  return Array.from({ length: WIDTH * HEIGHT }, (_, index) => {
    if (sideOf(index) !== side) return cells[index];
    const cell = reflect(index, side);
    return cell === token ? 'T' : trail.includes(cell) ? 'C' : open.has(cell) ? ' ' : 'B';
  }).join('');
}
