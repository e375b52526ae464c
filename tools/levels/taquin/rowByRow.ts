import type { Random } from '../../../src/logic/core/Random';
import { at } from '../../../src/logic/helpers/at';
import { exitTable } from '../../../src/logic/taquin/layout';
import type { Opening } from '../../../src/logic/taquin/level';
import { Meeting } from '../../../src/logic/taquin/Meeting';
import { GAP, slide } from '../../../src/logic/taquin/tiles';

/** Stands for every tile that the player is not thinking of. */
const ANY = 25;
const BUDGET = 30_000;

/**
 * The tiles slid by someone who knows the usual method: a tile at a time along each row, its last two together, and
 * the last two rows column by column. `slips` is the chance of a random move in place of the one meant.
 */
export function rowByRow(
  { columns, tiles: start, layout }: Opening,
  slips: number,
  random: Random,
): number[] {
  const tiles = [...start];
  const slid: number[] = [];
  const placed = [...layout.pins];
  const isHome = (cell: number): boolean => tiles[cell] === cell + 1;
  for (const stage of stages(columns, tiles.length, layout.pins)) {
    const exits = exitTable({ ...layout, pins: placed }, columns, tiles.length);
    const open = [...tiles.keys()].filter((cell) => !placed.includes(cell) && !stage.includes(cell));
    const targets = open.map((gap) =>
      tiles.map((_, cell) => (cell === gap ? GAP : stage.includes(cell) ? cell + 1 : ANY)),
    );
    let route: number[] = [];
    while (!stage.every(isHome)) {
      const seen = tiles.map((tile) => (tile === GAP || stage.includes(tile - 1) ? tile : ANY));
      if (route.length === 0) route = new Meeting(exits, BUDGET).route(seen, targets) ?? [];
      const meant = at(route.splice(0, 1), 0);
      const cell = random.fraction() < slips ? random.pick(at(exits, tiles.indexOf(GAP))) : meant;
      if (cell !== meant) route = [];
      slid.push(at(tiles, cell));
      slide(tiles, at(tiles, cell));
    }
    placed.push(...stage);
  }
  return slid;
}

function stages(columns: number, cells: number, pins: readonly number[]): number[][] {
  const free = (line: number[]): number[] => line.filter((cell) => !pins.includes(cell));
  const result: number[][] = [];
  let first = 0;
  for (; first < cells - 2 * columns; first += columns) {
    const row = free(Array.from({ length: columns }, (_, column) => first + column));
    result.push(...row.slice(0, -2).map((cell) => [cell]), row.slice(-2));
  }
  for (let cell = first; cell < first + columns - 2; cell++) result.push([cell, cell + columns]);
  return [...result, [cells - columns - 2, cells - columns - 1, cells - 2]];
}
