// Small pictures as lists of outlines. The board paints them, and tools/art writes the same ones into How to play.
import type { Context } from '../paint';

/** Drawings are measured in this many units to a cell, round its middle. */
export const UNITS = 24;

export interface Part {
  /** As in an SVG path. */
  outline: string;
  colour: string;
  /** Makes it a line. */
  width?: number;
  mirrored?: boolean;
}

export type Drawing = Part[];

export const shape = (outline: string, colour: string): Part => ({ outline, colour });
export const line = (outline: string, colour: string, width: number): Part => ({ outline, colour, width });

/** `turn` is in degrees. */
export function oval(x: number, y: number, rx: number, ry: number, colour: string, turn = 0): Part {
  const angle = (turn * Math.PI) / 180;
  const end = (side: number): string =>
    `${x + side * rx * Math.cos(angle)} ${y + side * rx * Math.sin(angle)}`;
  const arc = `A${rx} ${ry} ${turn} 0 0 `;
  return shape(`M${end(1)}${arc}${end(-1)}${arc}${end(1)}`, colour);
}

export const disc = (x: number, y: number, radius: number, colour: string): Part =>
  oval(x, y, radius, radius, colour);

/** The parts and their mirror images. */
export const pair = (...parts: Drawing): Drawing =>
  parts.flatMap((part) => [part, { ...part, mirrored: true }]);

/** Rings of light, which add up towards the middle if the colour is faint. */
export const halo = (radius: number, colour: string): Drawing =>
  [1, 0.8, 0.62, 0.46].map((share) => disc(0, 0, radius * share, colour));

/** A star of four points. */
export function glint(x: number, y: number, size: number, colour: string): Part {
  const to = (across: number, down: number): string => `Q${x} ${y} ${x + across} ${y + down}`;
  return shape(`M${x} ${y - size}${to(size, 0)}${to(0, size)}${to(-size, 0)}${to(0, -size)}`, colour);
}

/** Paints in a context that is measured in cells. */
export function paintDrawing(context: Context, drawing: Drawing): void {
  context.lineCap = context.lineJoin = 'round';
  for (const { outline, colour, width, mirrored } of drawing) {
    context.save();
    context.scale((mirrored ? -1 : 1) / UNITS, 1 / UNITS);
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = width ?? 1;
    if (width) context.stroke(new Path2D(outline));
    else context.fill(new Path2D(outline));
    context.restore();
  }
}
