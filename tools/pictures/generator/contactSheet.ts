import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import { lettering } from '../kit/lettering';
import { rect } from '../kit/svg';
import type { Accepted } from './judge';
import { render, toSharp } from './render';

const COLUMNS = 6;
const SIDE = 124;
const CELL = { width: SIDE * 2 + 16, height: SIDE + 26 };

/** Every change before and after, labelled with its id and its clearly changed pixels. */
export async function contactSheet(changes: readonly Accepted[]): Promise<Sharp> {
  const view = {
    x: 0,
    y: 0,
    width: COLUMNS * CELL.width,
    height: Math.ceil(changes.length / COLUMNS) * CELL.height,
  };
  let labels = rect(0, 0, view.width, view.height, '#1b1740');
  const crops: OverlayOptions[] = [];
  for (const [index, { id, pixels, before, after }] of changes.entries()) {
    const [left, top] = [(index % COLUMNS) * CELL.width + 6, Math.floor(index / COLUMNS) * CELL.height + 22];
    labels += lettering(`${id} ${pixels}`, left, top - 5, 14, '#fff6e0', { align: 'left', weight: 700 });
    for (const [side, raster] of [before, after].entries()) {
      const input = await toSharp(raster).resize(SIDE, SIDE, { fit: 'inside' }).png().toBuffer();
      crops.push({ input, left: left + side * (SIDE + 2), top });
    }
  }
  return sharp(
    await toSharp(render(labels, view, 1))
      .png()
      .toBuffer(),
  ).composite(crops);
}
