import * as v from 'valibot';
import { Count } from '../../core/schemas';
import { DIRECTIONS } from '../../geometry/direction';
import { Grid } from '../Grid';
import { SHAPES, TRIANGLES } from '../shapes';
import { Puzzle, PuzzleSchema, type PuzzleState } from './Puzzle';

/** A mark stands alone in a cell, or before the shape that starts there. */
export const MARKS = { rock: 'X', turntable: '@', ice: '*', entry: '+' } as const;
const CELL = /^(\.|X|[@+]|[@+*]?(TL|TR|BR|BL|Y|R))$/;

export const cellsOf = (row: string): string[] => row.trim().split(/ +/);

export const BoardSchema = v.object({
  rows: v.pipe(
    v.array(
      v.pipe(
        v.string(),
        v.check((row) => cellsOf(row).every((cell) => CELL.test(cell))),
      ),
    ),
    v.check((rows) => rows.every((row) => cellsOf(row).length === rows.length)),
    v.check((rows) => rows.join().split(MARKS.entry).length <= 2),
  ),
  queue: v.optional(v.array(v.picklist(TRIANGLES))),
});
export type Board = v.InferOutput<typeof BoardSchema>;

const Fields = v.object({
  /** What the level is about, for whoever edits the file. */
  point: v.string(),
  ...BoardSchema.entries,
  par: v.pipe(Count, v.minValue(1)),
  /** One of the shortest. */
  solution: v.array(v.picklist(DIRECTIONS)),
});
export type Level = v.InferOutput<typeof Fields>;

/** Playing the solution shows up damage that leaves every field well formed, such as a changed triangle. */
export const LevelSchema = v.pipe(
  Fields,
  v.forward(
    v.check((level) => v.is(PuzzleSchema, startOf(level))),
    ['rows'],
  ),
  v.forward(v.check(isWonInPar), ['solution']),
);

export function startOf({ rows, queue = [], par }: Board & { par: number }): PuzzleState {
  const cells = rows.flatMap(cellsOf);
  const marked = (mark: string): number[] =>
    cells.flatMap((text, cell) => (text.startsWith(mark) ? cell : []));
  const shapes = cells.map((text) => SHAPES.find((shape) => shape === text.replace(/^\W/, '')));
  return {
    grid: { ...Grid.of(shapes), rocks: marked(MARKS.rock), ice: marked(MARKS.ice) },
    turntables: marked(MARKS.turntable),
    entry: marked(MARKS.entry)[0] ?? null,
    queue: [...queue],
    par,
    moves: 0,
  };
}

function isWonInPar(level: Level): boolean {
  const start = startOf(level);
  if (!v.is(PuzzleSchema, start)) return false;
  const puzzle = new Puzzle(start);
  const isPlayed = level.solution.every((move) => !('refused' in puzzle.play(move)));
  return isPlayed && puzzle.outcome === 'won' && puzzle.score === level.par;
}
