import { at } from '../helpers/at';
import type { Random } from '../core/Random';

const WIDTH = 19;
const HEIGHT = 22;
const MIDDLE = 9;
/** The house inside its coinless ring. Dots are empty cells. */
const CENTRE = ['.......', '.BB.BB.', '.B.G.B.', '.B...B.', '.BBBBB.', '.......'];
const CENTRE_LEFT = 6;
const CENTRE_TOP = 7;
/** In bricks, not counting the border. Longer walls make corridors with no way out. */
const LARGEST_WALL = 12;
const SHARE_CLOSED = 0.45;

type Cells = string[];

const cellAt = (x: number, y: number): number => y * WIDTH + x;
const mirror = (cell: number): number => cell + WIDTH - 1 - 2 * (cell % WIDTH);

function paint(cells: Cells, stretch: number[], character: string): void {
  for (const cell of stretch) cells[cell] = cells[mirror(cell)] = character;
}

function between(from: number, to: number): number[] {
  return Array.from({ length: to - from - 1 }, (_, index) => from + 1 + index);
}

/** Opens every corridor along these columns and rows, and lists the stretches between their crossings. */
function openLattice(cells: Cells, columns: number[], rows: number[]): number[][] {
  const stretches: number[][] = [];
  rows.forEach((y, row) => {
    columns.forEach((x, column) => {
      paint(cells, [cellAt(x, y)], 'C');
      stretches.push(between(x, columns[column + 1] ?? MIDDLE + 1).map((across) => cellAt(across, y)));
      const below = rows[row + 1];
      if (below !== undefined) stretches.push(between(y, below).map((down) => cellAt(x, down)));
    });
  });
  paint(cells, stretches.flat(), 'C');
  return stretches;
}

/** The whole wall that a brick is part of, or all the corridors that an open cell is joined to. */
function regionAt(cells: Cells, origin: number): Set<number> {
  const isBrick = cells[origin] === 'B';
  const region = new Set([origin]);
  for (const cell of region) {
    const x = cell % WIDTH;
    const around = [cell - WIDTH, cell + WIDTH, x > 0 ? cell - 1 : cell, x < WIDTH - 1 ? cell + 1 : cell];
    for (const next of around) if (next in cells && (cells[next] === 'B') === isBrick) region.add(next);
  }
  return region;
}

function isInner(cell: number): boolean {
  return cell % WIDTH > 0 && cell % WIDTH < WIDTH - 1 && cell > WIDTH && cell < WIDTH * (HEIGHT - 1);
}

/**
 * A corridor with the same wall on both sides is the only way to whatever lies behind it. While there is
 * none, every cell lies on a loop, so a connected maze has neither dead ends nor traps.
 */
function isSound(cells: Cells, wall: Set<number>): boolean {
  const bricks = [...wall];
  const flanks = (brick: number, step: number): boolean =>
    cells[brick + step] !== 'B' && isInner(brick + step) && wall.has(brick + 2 * step);
  return (
    bricks.filter(isInner).length <= LARGEST_WALL &&
    !bricks.some((brick) => flanks(brick, 1) || flanks(brick, WIDTH)) &&
    regionAt(cells, cells.indexOf('P')).size === cells.filter((cell) => cell !== 'B').length
  );
}

function tryToClose(cells: Cells, stretch: number[]): void {
  if (stretch.some((cell) => cells[cell] !== 'C')) return;
  paint(cells, stretch, 'B');
  if (!isSound(cells, regionAt(cells, at(stretch, 0)))) paint(cells, stretch, 'C');
}

function touchesLoneBrick(cells: Cells, stretch: number[]): boolean {
  const around = stretch.flatMap((cell) => [cell - 1, cell + 1, cell - WIDTH, cell + WIDTH]);
  return around.some((cell) => cells[cell] === 'B' && regionAt(cells, cell).size === 1);
}

/** The text of a symmetric maze: a full lattice of corridors, with stretches bricked up at random. */
export function generateMaze(random: Random): string {
  const cells: Cells = new Array<string>(WIDTH * HEIGHT).fill('B');
  const tunnel = random.pick([9, 10]);
  const columns = [1, random.pick([3, 4]), CENTRE_LEFT, 8];
  const stretches = openLattice(cells, columns, [1, 3, 5, CENTRE_TOP, tunnel, 12, 14, 16, 18, 20]);

  CENTRE.forEach((row, y) => {
    cells.splice(cellAt(CENTRE_LEFT, CENTRE_TOP + y), row.length, ...row.replaceAll('.', ' ').split(''));
  });
  const mouth = between(-1, at(columns, 1)).map((x) => cellAt(x, tunnel));
  paint(cells, mouth, ' ');
  paint(cells, [cellAt(1, 1), cellAt(1, HEIGHT - 2)], 'T');
  cells[cellAt(MIDDLE, 16)] = 'P';

  const order = random.shuffled(stretches);
  for (const stretch of order) if (touchesLoneBrick(cells, stretch)) tryToClose(cells, stretch);
  for (const stretch of order) if (random.fraction() < SHARE_CLOSED) tryToClose(cells, stretch);
  return Array.from({ length: HEIGHT }, (_, y) => cells.slice(cellAt(0, y), cellAt(0, y + 1)).join('')).join(
    '\n',
  );
}
