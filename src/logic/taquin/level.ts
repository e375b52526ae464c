import * as v from 'valibot';
import { Count } from '../core/schemas';
import { DIRECTIONS, OPPOSITE, type Direction } from '../geometry/direction';
import { at } from '../helpers/at';
import type { MoveLimits } from '../journey/stars';
import { fits, isComplete, KINDS, PIN, type Layout } from './layout';
import { GAP, neighbour, slide } from './tiles';

/** Up to this par, three stars allow no wasted move. */
const STRICT_PAR = 12;

const rowsOf = (cell: string): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(v.pipe(v.string(), v.regex(new RegExp(`^ *(${cell})( +(${cell}))+$`)))),
    v.minLength(2),
    v.check((rows) => new Set(rows.map((row) => cellsOf([row]).length)).size === 1),
  );

const FieldsSchema = v.object({
  /** What the level is about, for whoever edits the file. */
  point: v.string(),
  /** The picture that the tiles are cut from. A mosaic has a `goal` instead. */
  picture: v.optional(v.pipe(v.string(), v.regex(/^[a-z-]+$/))),
  /** The finished pattern. The small letter is where the gap ends, and what fills it at the win. */
  goal: v.optional(rowsOf(`[${KINDS.join('')}${KINDS.join('').toLowerCase()}]`)),
  /** The opening position: numbers or kinds, 0 for the gap, and # for a pinned tile. */
  rows: rowsOf(`\\d\\d?|[${PIN}${KINDS.join('')}]`),
  par: v.pipe(Count, v.minValue(1)),
  /** One shortest solution: the initial of the direction in which each tile slides. */
  solution: v.pipe(v.string(), v.regex(/^[ULDR]+$/)),
});
export type Level = v.InferOutput<typeof FieldsSchema>;

export const LevelSchema = v.config(
  v.pipe(
    FieldsSchema,
    v.forward(
      v.check(({ picture, goal }) => (picture === undefined) !== (goal === undefined)),
      ['picture'],
    ),
    v.forward(v.check(hasItsTiles), ['rows']),
    v.forward(v.check(isSolvedInPar), ['solution']),
  ),
  { abortPipeEarly: true },
);

export interface Opening {
  columns: number;
  tiles: number[];
  layout: Layout;
}

export function openingOf({ rows, goal }: Pick<Level, 'rows' | 'goal'>): Opening {
  const cells = cellsOf(rows);
  const columns = cells.length / rows.length;
  const pins = [...cells.keys()].filter((cell) => cells[cell] === PIN);
  if (!goal) {
    const tiles = cells.map((face, cell) => (face === PIN ? cell + 1 : Number(face)));
    return {
      columns,
      tiles,
      layout: { pins, gapHome: tiles.findIndex((_, cell) => !tiles.includes(cell + 1)) },
    };
  }
  const pattern = cellsOf(goal);
  const kinds = pattern.flatMap((face) => KINDS.filter((kind) => kind === face.toUpperCase()));
  const gapHome = pattern.findIndex((face, cell) => face !== kinds[cell]);
  // Twins take their numbers in reading order. One too many of a kind becomes a second gap, which `fits` refuses.
  const homes = pattern.map((face, cell) => (pins.includes(cell) ? PIN : face));
  const tiles = cells.map((face, cell) => {
    const home = face === PIN ? cell : homes.indexOf(face);
    if (home >= 0) homes[home] = PIN;
    return home + 1;
  });
  return { columns, tiles, layout: { pins, gapHome, kinds } };
}

/** The cells that the gap visits in the level's own solution, up to any move that cannot be made. */
export function routeOf(level: Level): number[] {
  const { columns, tiles, layout } = openingOf(level);
  const route: number[] = [];
  for (const initial of level.solution) {
    const gap = route.at(-1) ?? tiles.indexOf(GAP);
    const cell = neighbour(gap, OPPOSITE[directionOf(initial)], columns, tiles.length);
    if (cell === undefined || layout.pins.includes(cell)) break;
    route.push(cell);
  }
  return route;
}

export function limitsFor(par: number): MoveLimits {
  return { three: par <= STRICT_PAR ? par : Math.floor(par * 1.25), two: par * 2 };
}

/** A daily has one attempt, so it allows more: two stars are for solving it row by row, with care. */
export function dailyLimitsFor(par: number): MoveLimits {
  return { three: Math.floor(par * 1.5), two: par * 4 };
}

function directionOf(initial: string): Direction {
  return at(DIRECTIONS, 'ULDR'.indexOf(initial));
}

export function cellsOf(rows: readonly string[]): string[] {
  return rows.flatMap((row) => row.trim().split(/ +/));
}

function hasItsTiles(level: Level): boolean {
  const { columns, tiles, layout } = openingOf(level);
  const isSameShape = (level.goal ?? level.rows).length === level.rows.length;
  const hasGap = cellsOf(level.rows).includes(String(GAP));
  return isSameShape && hasGap && fits(layout, tiles, columns) && !isComplete(layout, tiles);
}

function isSolvedInPar(level: Level): boolean {
  const { tiles, layout } = openingOf(level);
  const route = routeOf(level);
  for (const cell of route) slide(tiles, at(tiles, cell));
  return route.length === level.par && level.solution.length === level.par && isComplete(layout, tiles);
}
