import { Random } from '../../core/Random';
import { hardness } from '../../daily/day';
import { DIRECTIONS } from '../../geometry/direction';
import { at } from '../../helpers/at';
import { inRows } from '../../helpers/inRows';
import { PIN, plainLayout } from '../layout';
import type { Level } from '../level';
import { Probe } from '../Probe';
import { Puzzle } from '../Puzzle';
import { GAP, neighbour, slide, solvedTiles } from '../tiles';
import { dailyPicture } from './dailyPicture';

interface Recipe {
  columns: number;
  rows: number;
  /** The least par. It can be up to two more. */
  par: number;
  /** The least and most moves of a shortest solution that take a tile away from its home. */
  detours: [number, number];
  /** One of these sets. They hang from the top corners, since elsewhere a pin defeats solving row by row. */
  pins?: number[][];
}

/** From Monday to Sunday. A released date deals the same for good, so none of this can change. */
const WEEK: Recipe[] = [
  { columns: 3, rows: 3, par: 11, detours: [0, 1] },
  { columns: 3, rows: 3, par: 15, detours: [1, 2] },
  { columns: 4, rows: 3, par: 17, detours: [1, 2] },
  { columns: 3, rows: 4, par: 20, detours: [2, 3] },
  {
    columns: 4,
    rows: 4,
    par: 22,
    detours: [2, 3],
    pins: [
      [0, 3],
      [0, 1],
      [2, 3],
      [0, 3, 4, 7],
    ],
  },
  { columns: 4, rows: 4, par: 26, detours: [2, 3] },
  { columns: 4, rows: 4, par: 30, detours: [3, 4] },
];

/** The share of the tiles that must start out of place, so that the picture looks shuffled. */
const ASTRAY = 3 / 4;

/** The day's puzzle: a random walk away from the goal, once a search has shown that there is no shorter way back. */
export function dailyLevel(date: string): Level {
  const recipe = at(WEEK, hardness(date));
  const { columns, rows, detours } = recipe;
  const random = Random.stream(date, 'daily');
  const par = recipe.par + random.below(3);
  const pins = random.pick(recipe.pins ?? [[]]);
  const goal = solvedTiles(columns * rows);
  const puzzle = new Puzzle({ columns, tiles: goal, layout: { ...plainLayout(goal.length), pins } });
  for (;;) {
    const { tiles, solution } = wander(puzzle, columns, par, random);
    const astray = tiles.filter((tile, cell) => tile !== GAP && tile !== goal[cell]).length;
    if (astray < ASTRAY * (goal.length - 1 - pins.length)) continue;
    const away = (par - puzzle.bound(tiles)) / 2;
    if (away < detours[0] || away > detours[1]) continue;
    if (new Probe(puzzle, tiles, par - 1).advance(Infinity) !== 'none') continue;
    const faces = tiles.map((tile, cell) => (pins.includes(cell) ? PIN : tile));
    const opening = inRows(faces, columns).map((row) => row.join(' '));
    return { point: date, picture: dailyPicture(date), rows: opening, par, solution };
  }
}

/** Random moves from the goal that never undo the one before, and the way back as a level writes it. */
function wander(
  { goal, exits }: Puzzle,
  columns: number,
  moves: number,
  random: Random,
): { tiles: number[]; solution: string } {
  const tiles = solvedTiles(goal.length);
  let solution = '';
  let previous: number | undefined;
  while (solution.length < moves) {
    const gap = tiles.indexOf(GAP);
    const from = random.pick(at(exits, gap).filter((cell) => cell !== previous));
    slide(tiles, at(tiles, from));
    // On the way back, the tile slides as the gap has just gone.
    const way = DIRECTIONS.findIndex((each) => neighbour(gap, each, columns, tiles.length) === from);
    solution = 'ULDR'.charAt(way) + solution;
    previous = gap;
  }
  return { tiles, solution };
}
