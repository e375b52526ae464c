// The two ways to ask whether a position has a solution of exactly so many moves, given that it has no shorter one.
import type { Patterns } from '../patterns';
import { Probe } from '../Probe';
import type { Puzzle } from '../Puzzle';
import { Search } from '../Search';
import { slide } from '../tiles';

/** Work yields its cost, in units of about a twentieth of a millisecond, and not the time: results must not vary. */
export type Work<Result = void> = Generator<number, Result>;

/** Gives the cells that the gap visits, or `none`, or undefined if it gives up. */
export type Prover = (tiles: readonly number[], moves: number) => Work<number[] | 'none' | undefined>;

const PROBE_STEPS_A_UNIT = 1_000;
const SEARCH_STEPS_A_UNIT = 2_000;

/** For any board. It gives up on a position after `budget` units. With a `horizon` it proves only `none`. */
export const byProbe = (puzzle: Puzzle, budget: number, horizon?: number): Prover =>
  function* (tiles, moves) {
    const probe = new Probe(puzzle, tiles, moves, horizon);
    for (let spent = 0; spent < budget; spent++) {
      yield 1;
      const answer = probe.advance(PROBE_STEPS_A_UNIT);
      if (answer) return answer;
    }
    return undefined;
  };

/** For a plain board of up to 16 cells, however far it is from solved. */
export const byTables = (columns: number, patterns: Patterns): Prover =>
  function* (start, moves) {
    const search = new Search(start, columns, patterns, moves);
    while (search.leastMoves === moves) {
      yield 1;
      const slid = search.advance(SEARCH_STEPS_A_UNIT);
      if (slid?.length !== moves) continue;
      const tiles = [...start];
      return slid.map((tile) => {
        const cell = tiles.indexOf(tile);
        slide(tiles, tile);
        return cell;
      });
    }
    return 'none';
  };
