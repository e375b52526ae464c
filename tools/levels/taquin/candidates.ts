// Ways to propose an opening. Each gives the tiles, which may be too far from the goal or have no way to it.
import type { Random } from '../../../src/logic/core/Random';
import { at } from '../../../src/logic/helpers/at';
import { exitTable, faceOf } from '../../../src/logic/taquin/layout';
import type { Opening } from '../../../src/logic/taquin/level';
import { GAP, slide } from '../../../src/logic/taquin/tiles';

const MIRROR_TRIES = 50_000;

/** Random moves that turn back only at a dead end. */
export function wandered(
  { tiles: start, columns, layout }: Opening,
  moves: number,
  random: Random,
): number[] {
  const tiles = [...start];
  const exits = exitTable(layout, columns, tiles.length);
  for (let made = 0, last = GAP; made < moves; made++) {
    const onward = at(exits, tiles.indexOf(GAP)).flatMap((cell) =>
      tiles[cell] === last ? [] : at(tiles, cell),
    );
    if (onward.length > 0) last = random.pick(onward);
    slide(tiles, last);
  }
  return tiles;
}

/** The goal, with the contents of this many cells shuffled. */
export function disturbed({ tiles, layout }: Opening, count: number, random: Random): number[] {
  const free = [...tiles.keys()].filter((cell) => !layout.pins.includes(cell));
  const cells = random.shuffled(free).slice(0, count);
  const sources = random.shuffled(cells);
  return tiles.map((tile, cell) =>
    cells.includes(cell) ? at(tiles, at(sources, cells.indexOf(cell))) : tile,
  );
}

/** A sketch names the face in some cells, and has `?` in the others. */
export function sketched({ tiles, layout }: Opening, sketch: readonly string[], random: Random): number[] {
  const left = random.shuffled(tiles.filter((tile) => !layout.pins.includes(tile - 1)));
  const named = sketch.map((face, cell) => {
    if (layout.pins.includes(cell)) return cell + 1;
    if (face === '?') return undefined;
    const place = left.findIndex((tile) => faceOf(layout, tile) === face);
    if (place < 0) throw new Error(`The sketch has one ${face} too many`);
    return at(left.splice(place, 1), 0);
  });
  return named.map((tile) => tile ?? at(left.splice(0, 1), 0));
}

/** A mosaic's tiles in another pattern, the same in a mirror or upside down but for the gap. Failing that, the goal. */
export function symmetric(goal: Opening, random: Random): number[] {
  const {
    columns,
    layout,
    tiles: { length: cells },
  } = goal;
  const image = random.pick([
    (cell: number): number => cell + columns - 1 - 2 * (cell % columns),
    (cell: number): number => cells - 1 - cell,
  ]);
  for (let tries = 0; tries < MIRROR_TRIES; tries++) {
    const tiles = disturbed(goal, cells, random);
    const matches = (tile: number, cell: number): boolean => {
      const other = at(tiles, image(cell));
      return tile === GAP || other === GAP || faceOf(layout, tile) === faceOf(layout, other);
    };
    if (tiles.every(matches)) return tiles;
  }
  return goal.tiles;
}
