import { at } from '../helpers/at';
import type { Place } from '../core/Problem';
import type { Direction } from '../geometry/direction';
import type { Grid } from './Grid';
import type { Maze } from './Maze';
import { BURROWS, MOST_ECHOES, MOST_NESTS, NESTS, OPEN_GATE, SHUT_GATE, SWITCH, TERRAIN } from './pieces';
import { mazeProblem, type MazeProblems } from './problems';

type Locate = (cell: number) => Place;

/** Throws if a piece lacks its partner, or there are too many of a kind. */
export function checkCounts(grid: Grid, place: Locate): void {
  const refuse = (kind: keyof MazeProblems, cell: number | undefined, limit?: number): void => {
    if (cell !== undefined) throw mazeProblem(kind, { ...place(cell), ...(limit && { limit }) });
  };
  for (const digit of BURROWS) {
    const [first, second, third] = grid.cellsWith(digit);
    if (second === undefined) refuse('mazeLoneBurrow', first);
    refuse('mazeThirdBurrow', third);
  }
  const [gate] = grid.cellsWith(SHUT_GATE, OPEN_GATE);
  const [lever] = grid.cellsWith(SWITCH);
  if (lever === undefined) refuse('mazeNoSwitch', gate);
  if (gate === undefined) refuse('mazeNoGate', lever);
  refuse('mazeTooManyEchoes', grid.cellsWith(NESTS.echo)[MOST_ECHOES], MOST_ECHOES);
  refuse('mazeTooManyChasers', grid.cellsWith(...Object.values(NESTS))[MOST_NESTS], MOST_NESTS);
}

/** A spot is a cell and how the gates stand, as one number. */
export const spotOf = (cell: number, swapped: boolean): number => cell * 2 + Number(swapped);
export const cellOf = (spot: number): number => spot >> 1;

export function spotAfter(maze: Maze, spot: number, way: Direction): number {
  const next = maze.landing(cellOf(spot), way);
  return spotOf(next, (spot % 2 === 1) !== (maze.cells[next] === SWITCH));
}

/** The spots that the hero reaches in one step. */
export function spotsAfter(maze: Maze, spot: number): number[] {
  const [cell, swapped] = [cellOf(spot), spot % 2 === 1];
  return maze
    .ways(cell)
    .filter((way) => maze.leadsOn(cell, way, swapped))
    .map((way) => spotAfter(maze, spot, way));
}

function flood(origins: number[], next: (spot: number) => number[]): Set<number> {
  const reached = new Set(origins);
  for (const spot of reached) for (const each of next(spot)) reached.add(each);
  return reached;
}

/** Throws unless every coin can be reached from wherever the hero can get to. */
export function checkRoutes(maze: Maze, place: Locate): void {
  if (maze.cellsWith(...TERRAIN).length === 0) return;
  const coins = maze.cellsWith('C');
  const reach = (origin: number): number[] => [...flood([origin], (spot) => spotsAfter(maze, spot))];
  const lostCoin = (spots: number[]): number | undefined => {
    const cells = new Set(spots.map(cellOf));
    return coins.find((coin) => !cells.has(coin));
  };
  const spots = reach(spotOf(maze.start, false));
  const lost = lostCoin(spots);
  if (lost !== undefined) throw mazeProblem('mazeCutOffCoin', place(lost));

  // A spot is safe if it leads to the nearest coin, with the gates so that all the others can be reached from there.
  const nearest = spots.map(cellOf).find((cell) => maze.cells[cell] === 'C');
  const hubs = spots.filter((spot) => cellOf(spot) === nearest && lostCoin(reach(spot)) === undefined);
  const before = new Map(spots.map((spot) => [spot, new Array<number>()]));
  for (const spot of spots) for (const next of spotsAfter(maze, spot)) before.get(next)?.push(spot);
  const safe = flood(hubs, (spot) => before.get(spot) ?? []);
  const traps = spots.filter((spot) => !safe.has(spot)).map(cellOf);
  if (traps.length === 0) return;
  const culprit = traps.find((cell) => TERRAIN.includes(maze.cells.charAt(cell)));
  throw mazeProblem('mazeTrap', place(culprit ?? at(traps, 0)));
}
