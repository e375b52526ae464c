import type { Random } from '../../../src/logic/core/Random';
import { at } from '../../../src/logic/helpers/at';
import { inRows } from '../../../src/logic/helpers/inRows';
import { MARKS, type Board } from '../../../src/logic/trigame/puzzle/level';
import { TRIANGLES, type Triangle } from '../../../src/logic/trigame/shapes';

export interface Recipe {
  side: number;
  /** What goes on the board, written as in a level's rows, with `T` for any triangle. */
  cells: string[];
  /** Its length. */
  queue: number;
}

export interface Layout extends Board {
  /** How far it is from a symmetry that strikes the eye. 0 is perfect. */
  untidiness: number;
}

interface Symmetry {
  image: (x: number, y: number, last: number) => [x: number, y: number];
  untidiness: number;
}

const SYMMETRIES: Symmetry[] = [
  { image: (x, y, last) => [last - x, y], untidiness: 0 },
  { image: (x, y, last) => [last - y, x], untidiness: 0 },
  { image: (x, y, last) => [last - x, last - y], untidiness: 0.2 },
  { image: (x, y, last) => [x, last - y], untidiness: 0.3 },
  { image: (x, y) => [y, x], untidiness: 0.8 },
  { image: (x, y, last) => [last - y, last - x], untidiness: 0.8 },
];

/** A triangle is named after a corner, so it is reflected as the cells of a 2×2 board are. */
const CORNERS: readonly Triangle[] = ['TL', 'TR', 'BL', 'BR'];
const TRIANGLE = /[TB][LR]$/;

function imageOf(cell: number, side: number, { image }: Symmetry): number {
  const [x, y] = image(cell % side, Math.floor(cell / side), side - 1);
  return y * side + x;
}

/** A random board, with each kind of cell laid as symmetrically as its number allows. */
export function layOut(recipe: Recipe, random: Random): Layout {
  const { side, cells, queue } = recipe;
  const symmetry = random.pick(SYMMETRIES);
  const reflected = (text: string): string =>
    text.replace(TRIANGLE, (shape) => at(CORNERS, imageOf(CORNERS.indexOf(shape as Triangle), 2, symmetry)));
  const kinds = placeKinds(recipe, symmetry, random);
  const count = cells.filter((kind) => kind.endsWith('T')).length + queue;
  const canTurn = cells.some((kind) => kind.startsWith(MARKS.turntable));
  const triangles = canTurn
    ? Array.from({ length: count }, () => random.pick(TRIANGLES))
    : pairs(count, random);
  const board = kinds.map((kind) => kind.replace(/T$/, () => triangles.pop() ?? ''));

  // Half of the boards have their triangles reflected too.
  const reflects = random.below(2) === 0;
  let { untidiness } = symmetry;
  for (const [cell, text] of board.entries()) {
    const image = imageOf(cell, side, symmetry);
    if (kinds[image] !== kinds[cell]) untidiness += 0.7;
    else if (reflects && image > cell) board[image] = reflected(text);
    else if (board[image] !== reflected(text)) untidiness += 0.2;
  }
  const rows = inRows(board, side).map((row) =>
    row
      .map((cell) => cell.padEnd(3))
      .join(' ')
      .trimEnd(),
  );
  return { rows, ...(queue > 0 && { queue: triangles }), untidiness };
}

function placeKinds({ side, cells }: Recipe, symmetry: Symmetry, random: Random): string[] {
  const board = Array<string>(side * side).fill('.');
  const isFree = (cell: number): boolean => board[cell] === '.';
  const orbits = random.shuffled([...board.keys()]).map((first) => {
    const orbit = new Set([first]);
    for (const cell of orbit) orbit.add(imageOf(cell, side, symmetry));
    return [...orbit];
  });
  for (const kind of new Set(cells)) {
    for (let left = cells.filter((each) => each === kind).length; left > 0;) {
      const whole = orbits.find((orbit) => orbit.length <= left && orbit.every(isFree));
      const placed = whole ?? [at(orbits.flat().filter(isFree), 0)];
      for (const cell of placed) board[cell] = kind;
      left -= placed.length;
    }
  }
  return board;
}

/** Where nothing turns, only triangles that pair off can be won. */
function pairs(count: number, random: Random): Triangle[] {
  const pair = (): Triangle[] => (random.below(2) ? ['TL', 'BR'] : ['TR', 'BL']);
  return random.shuffled(Array.from({ length: Math.ceil(count / 2) }, pair).flat());
}
