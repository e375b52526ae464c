// A daily maze begins as a lattice of paths with a plot of hedge in each gap. Closing a path joins two plots.
import type { Random } from '../../core/Random';
import { at } from '../../helpers/at';

/** By a side's length in cells: the ways to space the paths along it, each the same from either end. */
const SPACINGS: Record<number, number[][]> = {
  15: [
    [1, 3, 5, 7, 9, 11, 13],
    [1, 3, 5, 7, 9, 11, 13],
    [1, 4, 6, 8, 10, 13],
    [1, 3, 6, 8, 11, 13],
  ],
  17: [
    [1, 3, 5, 7, 9, 11, 13, 15],
    [1, 4, 6, 8, 10, 12, 15],
    [1, 3, 6, 8, 10, 13, 15],
    [1, 3, 5, 8, 11, 13, 15],
  ],
};
/** The hedge round the maze, which the plots that are cut from its outline belong to. */
const OUTSIDE = -1;
/** In plots. A longer hedge makes a path with no way out. */
const LONGEST_HEDGE = 4;
const SHARE_CLOSED = 0.3;

/** A stretch of path: its cells, with the crossing at each end, and the plot on each side. */
interface Path {
  cells: number[];
  sides: [number, number];
}

/** Which paths are open, and the hedge that each plot is part of. */
interface Garden {
  paths: Path[];
  hedges: number[];
}

const hedgeOf = ({ hedges }: Garden, plot: number): number => hedges[plot] ?? OUTSIDE;
const sizeOf = ({ hedges }: Garden, hedge: number): number => hedges.filter((each) => each === hedge).length;

function lattice(width: number, height: number, random: Random): Garden {
  const [columns, rows] = [random.pick(SPACINGS[width] ?? []), random.pick(SPACINGS[height] ?? [])];
  const [across, down] = [columns.length - 1, rows.length - 1];
  const cutRows = random.pick([[], [0], [down - 1], [0, down - 1], [0, down - 1]]);
  const plot = (column: number, row: number): number => {
    const fromSide = Math.min(column, across - 1 - column);
    const isOutside = fromSide < 0 || row < 0 || row >= down || (fromSide === 0 && cutRows.includes(row));
    return isOutside ? OUTSIDE : row * across + column;
  };
  const paths: Path[] = [];
  rows.forEach((y, row) => {
    columns.forEach((x, column) => {
      const add = (length: number, step: number, other: number): void => {
        const cells = Array.from({ length: length + 1 }, (_, index) => y * width + x + index * step);
        if (plot(column, row) !== other) paths.push({ cells, sides: [plot(column, row), other] });
      };
      add((columns[column + 1] ?? x) - x, 1, plot(column, row - 1));
      add((rows[row + 1] ?? y) - y, width, plot(column - 1, row));
    });
  });
  return { paths, hedges: Array.from({ length: across * down }, (_, index) => index) };
}

/**
 * A path with the same hedge on both sides is the only way to whatever lies behind it. While there is none, every
 * cell lies on a loop. Undefined if closing this path would make one, or too long a hedge.
 */
function close(garden: Garden, path: Path): Garden | undefined {
  const [kept = OUTSIDE, joined = OUTSIDE] = path.sides
    .map((plot) => hedgeOf(garden, plot))
    .sort((a, b) => a - b);
  const closed = {
    paths: garden.paths.filter((each) => each !== path),
    hedges: garden.hedges.map((hedge) => (hedge === joined ? kept : hedge)),
  };
  // Only a lone plot at the rim may join the outer hedge, which would otherwise swallow the maze.
  const fits =
    kept === OUTSIDE
      ? path.sides.includes(OUTSIDE) && sizeOf(garden, joined) === 1
      : sizeOf(closed, kept) <= LONGEST_HEDGE;
  const isSound = closed.paths.every(
    ({ sides: [one, other] }) => hedgeOf(closed, one) !== hedgeOf(closed, other),
  );
  return fits && isSound ? closed : undefined;
}

export const mirror = (cell: number, width: number): number => cell + width - 1 - 2 * (cell % width);

/** The open cells of a maze that is its own mirror image, with no dead end. Its sides are 15 or 17 cells long. */
export function layOut(width: number, height: number, random: Random): Set<number> {
  let garden = lattice(width, height, random);
  const closeWithTwin = (path: Path): void => {
    const middle = mirror(at(path.cells, 1), width);
    const half = garden.paths.includes(path) ? close(garden, path) : undefined;
    const twin = half?.paths.find(({ cells }) => cells.includes(middle));
    garden = (half && twin ? close(half, twin) : half) ?? garden;
  };
  const isPillar = (plot: number): boolean =>
    hedgeOf(garden, plot) !== OUTSIDE && sizeOf(garden, hedgeOf(garden, plot)) === 1;
  const order = random.shuffled(garden.paths);
  const isAtRim = ({ sides }: Path): boolean => sides.includes(OUTSIDE);
  for (const path of order) if (isAtRim(path) && random.below(10) === 0) closeWithTwin(path);
  for (const path of order) if (!isAtRim(path) && path.sides.some(isPillar)) closeWithTwin(path);
  for (const path of order) if (!isAtRim(path) && random.fraction() < SHARE_CLOSED) closeWithTwin(path);
  return new Set(garden.paths.flatMap(({ cells }) => cells));
}
