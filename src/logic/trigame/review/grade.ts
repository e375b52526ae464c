import { DIRECTIONS, type Direction } from '../../geometry/direction';
import { at } from '../../helpers/at';
import { HINT_DEPTH, roomsAfterSlides } from '../gems/foresee';
import { Gems } from '../gems/Gems';
import { EMPTY_CELL, valuesOfSlides } from '../hint';
import type { TriGame } from '../TriGame';

/** In empty cells. A smaller loss is a near-tie: the two searches below can differ by as much. */
const SLIP = 1.5;
const MISTAKE = 3;

export type Grade =
  /** A move is `even` where none was clearly worse than another, and `good` where it avoided one that was. */
  | { kind: 'even' | 'good' }
  /** The loss is in empty cells. */
  | { kind: 'slip' | 'mistake'; better: Direction; loss: number };

const inCells = (points: number): number => points / EMPTY_CELL;

/** It ignores the goal, since a win that lies just within its sight would dwarf all else. */
const glance = (game: TriGame | Gems): number[] =>
  game instanceof Gems
    ? roomsAfterSlides(game, HINT_DEPTH - 1)
    : valuesOfSlides(game, { goal: Infinity, mostDepth: 2 }).map(inCells);

/** The Hint button's own search. */
const study = (game: TriGame | Gems): number[] =>
  game instanceof Gems ? roomsAfterSlides(game, HINT_DEPTH) : valuesOfSlides(game).map(inCells);

/**
 * The coach's estimate of a slide, from what the player could know before it. A move is faulted only if a short
 * search and a long one both prefer the same other move, and then by the lesser of their two figures.
 */
export function grade(before: TriGame | Gems, played: Direction): Grade {
  const way = DIRECTIONS.indexOf(played);
  const quick = glance(before);
  const [most, least] = [Math.max(...quick), Math.min(...quick.filter(Number.isFinite))];
  if (most - at(quick, way) < SLIP) return { kind: at(quick, way) - least < SLIP ? 'even' : 'good' };
  const deep = study(before);
  const best = deep.indexOf(Math.max(...deep));
  const loss = Math.min(at(quick, best) - at(quick, way), at(deep, best) - at(deep, way));
  if (loss < SLIP) return { kind: 'even' };
  return { kind: loss < MISTAKE ? 'slip' : 'mistake', better: at(DIRECTIONS, best), loss };
}

export const isFault = (grade: Grade): grade is Extract<Grade, { better: Direction }> => 'better' in grade;

/** Of the moves that mattered, how many were good. Most moves do not, and would flatter any play. */
export function accuracyOf(grades: readonly Grade[]): { good: number; mattered: number } {
  const good = grades.filter(({ kind }) => kind === 'good').length;
  return { good, mattered: good + grades.filter(isFault).length };
}
