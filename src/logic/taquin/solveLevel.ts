import { at } from '../helpers/at';
import { beamSearch } from './beamSearch';
import { openingOf, routeOf, type Level } from './level';
import { Meeting } from './Meeting';
import { Puzzle } from './Puzzle';
import { stagedSearch } from './stagedSearch';
import { positionsOn } from './tiles';

/** The positions to meet in looking for a way back to the level's own solution. */
const WAY_BACK_BUDGET = 6_000;

/**
 * The tiles to slide from any position of a level, for a `Plan`. On the level's own solution they are the fewest.
 * Elsewhere each search has a budget, so that a hint comes at once. Undefined if all give up: the player should undo.
 */
export function solveLevel(level: Level, tiles: readonly number[]): number[] | undefined {
  const opening = openingOf(level);
  const puzzle = new Puzzle(opening);
  const board = puzzle.boardOf(tiles);
  const solution = routeOf(level);
  const passed = positionsOn(solution, opening.tiles).map((position) => puzzle.boardOf(position));
  const keys = passed.map(String);
  /** A route as far as it first meets the solution, and the solution from there. */
  const joined = (route: number[] | undefined): number[] | undefined => {
    if (!route) return undefined;
    const places = positionsOn(route, tiles).map((position) =>
      keys.indexOf(String(puzzle.boardOf(position))),
    );
    const moves = places.findIndex((place) => place >= 0);
    return [...route.slice(0, moves), ...solution.slice(at(places, moves))];
  };

  const wayBack = new Meeting(puzzle.exits, WAY_BACK_BUDGET).route(board, passed);
  const known = joined(wayBack);
  const shorter = wayBack?.length === 0 ? undefined : beamSearch(puzzle, board, known?.length);
  const route = joined(shorter) ?? known ?? joined(stagedSearch(puzzle, board));
  const positions = positionsOn(route ?? [], tiles);
  return route?.map((cell, move) => at(at(positions, move), cell));
}
