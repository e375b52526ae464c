import * as v from 'valibot';
import { Count } from '../core/schemas';
import { at } from '../helpers/at';
import { GAP, neighbourTable, SIDES } from './tiles';

/** A mosaic's tiles: red diamond, green square, blue triangle, yellow circle and violet star. */
export const KINDS = ['R', 'G', 'B', 'Y', 'V'] as const;
export type Kind = (typeof KINDS)[number];
export const PIN = '#';

/** What a level adds to the plain game. Tile n still belongs in cell n - 1. */
export const LayoutSchema = v.object({
  /** The cells whose tiles never move. Each holds its own tile. */
  pins: v.array(Count),
  /** The cell where the gap ends. Its own tile is the one that is missing. */
  gapHome: Count,
  /** In a mosaic: each cell's kind in the finished pattern. A tile is of its own cell's kind. */
  kinds: v.optional(v.array(v.picklist(KINDS))),
});
export type Layout = v.InferOutput<typeof LayoutSchema>;

export const plainLayout = (cells: number): Layout => ({ pins: [], gapHome: cells - 1 });

export function goalTiles({ gapHome }: Layout, cells: number): number[] {
  return Array.from({ length: cells }, (_, cell) => (cell === gapHome ? GAP : cell + 1));
}

/** What tells a tile from others: its kind in a mosaic, and otherwise its number. */
export function faceOf({ kinds }: Layout, tile: number): string {
  return kinds && tile !== GAP ? at(kinds, tile - 1) : String(tile);
}

/** Whether the goal has this tile, or a twin of it, in this cell. */
export function belongsIn(layout: Layout, tile: number, cell: number): boolean {
  return faceOf(layout, tile) === faceOf(layout, cell === layout.gapHome ? GAP : cell + 1);
}

export function isComplete(layout: Layout, tiles: readonly number[]): boolean {
  return tiles.every((tile, cell) => belongsIn(layout, tile, cell));
}

/** For each cell, the cells beside it that are not pinned. A pinned cell has none. */
export function exitTable({ pins }: Layout, columns: number, cells: number): number[][] {
  return neighbourTable(columns, cells).map((beside, cell) =>
    pins.includes(cell) ? [] : beside.filter((next) => !pins.includes(next)),
  );
}

/** Whether these are the layout's tiles, each once, with every pinned one in its cell. */
export function fits(layout: Layout, tiles: readonly number[], columns: number): boolean {
  const cells = tiles.length;
  return (
    SIDES.includes(columns) &&
    SIDES.includes(cells / columns) &&
    layout.gapHome < cells &&
    (layout.kinds?.length ?? cells) === cells &&
    goalTiles(layout, cells).every((tile) => tiles.includes(tile)) &&
    layout.pins.every((cell) => tiles[cell] === cell + 1)
  );
}
