import { at } from '../helpers/at';
import { faceOf } from './layout';
import { openingOf, routeOf, type Level } from './level';
import { slide } from './tiles';

/**
 * The tiles to slide from this position of a level, for a `Plan`. On the level's own solution they are the
 * fewest. Undefined where the player should undo.
 */
export function solveLevel(level: Level, tiles: readonly number[]): number[] | undefined {
  const route = restOfSolution(level, tiles);
  const position = [...tiles];
  return route?.map((cell) => {
    const tile = at(position, cell);
    slide(position, tile);
    return tile;
  });
}

function restOfSolution(level: Level, current: readonly number[]): number[] | undefined {
  const { tiles, layout } = openingOf(level);
  const route = routeOf(level);
  for (const [made, cell] of route.entries()) {
    if (tiles.every((tile, place) => faceOf(layout, tile) === faceOf(layout, at(current, place))))
      return route.slice(made);
    slide(tiles, at(tiles, cell));
  }
  return undefined;
}
