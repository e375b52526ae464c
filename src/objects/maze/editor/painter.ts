// The editor's picture of a maze, which may be half made. It uses the game's art, on a canvas of the page's own.
import { Grid } from '../../../logic/maze/Grid';
import { NESTS, OPEN_GATE, SHUT_GATE } from '../../../logic/maze/pieces';
import { roundedBox, type Context } from '../../paint';
import { cellArt } from '../cellArt';
import { line, paintDrawing, shape, type Drawing } from '../drawing';
import type { MakeStamp, MazeLook } from '../MazeLook';
import { pieceDrawing } from '../pieceDrawing';

const GRID_LINES = '#ffffff17';
/** Figures are drawn larger than a cell, and would hide their neighbours. */
const FIGURE_SIZE = 0.78;
const FIGURES = ['P', ...Object.values(NESTS)];

const house: Drawing = [
  shape('M-9-1 0-10 9-1V10H-9Z', '#eab378'),
  line('M-11.5 0 0-11 11.5 0', '#ff5468', 3.5),
  shape('M-3.5 10V4a3.5 3.5 0 0 1 7 0V10Z', '#3a1a0a'),
];

function drawingOf(look: MazeLook, mark: string): Drawing {
  const own: Partial<Record<string, Drawing>> = { C: look.coin, T: look.token, G: house };
  return mark === 'P' ? look.hero(0.75, 0) : (own[mark] ?? pieceDrawing(look, mark));
}

/** Stamps as sharp as the context is at this moment. */
function stampsFor(context: Context): MakeStamp {
  const side = Math.ceil(context.getTransform().a);
  return (name, drawing) => {
    const image = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const own = image.getContext('2d');
    if (own) cellArt(name, side, 1, () => drawing).paint(own);
    return (x, y) => context.drawImage(image, x - 0.5, y - 0.5, 1, 1);
  };
}

/** Round the origin, for a button. */
export function paintSample(context: Context, look: MazeLook, mark: string): void {
  if (mark === 'B') {
    context.transform(0.72, 0, 0, 0.72, -0.72, -0.72);
    look.paintWalls(context, new Grid(['BB', 'B ']), stampsFor(context));
  } else {
    if (mark === 'C') context.scale(2, 2);
    paintDrawing(context, drawingOf(look, mark));
  }
}

export function paintMaze(
  context: Context,
  look: MazeLook,
  rows: readonly string[],
  doors: readonly number[],
): void {
  const grid = new Grid(rows);
  const { width, height, cells } = grid;
  const makeStamp = stampsFor(context);
  roundedBox(context, { x: 0, y: 0, width, height }, 0.55, look.floor);
  context.fillStyle = GRID_LINES;
  for (let x = 1; x < width; x++) context.fillRect(x - 0.02, 0, 0.04, height);
  for (let y = 1; y < height; y++) context.fillRect(0, y - 0.02, width, 0.04);
  look.paintWalls(context, grid, makeStamp);

  const stampCoin = makeStamp('coin', look.coin);
  for (const { x, y } of grid.cellsWith('C').map((cell) => grid.point(cell))) stampCoin(x + 0.5, y + 0.5);
  const paintAt = (cell: number, drawing: Drawing, isGate: boolean, size = 1): void => {
    const { x, y } = grid.point(cell);
    context.save();
    context.transform(size, 0, 0, size, x + 0.5, y + 0.5);
    if (isGate && grid.isOpen(cell, 'left') && grid.isOpen(cell, 'right')) context.rotate(Math.PI / 2);
    paintDrawing(context, drawing);
    context.restore();
  };
  for (const door of doors) paintAt(door, look.gate, true);
  for (const { 0: mark, index } of cells.matchAll(/[^BC ]/g))
    paintAt(
      index,
      drawingOf(look, mark),
      mark === SHUT_GATE || mark === OPEN_GATE,
      FIGURES.includes(mark) ? FIGURE_SIZE : 1,
    );
}
