import type { Area } from '../logic/geometry/Area';
import type { Point } from '../logic/geometry/direction';
import { FONT } from '../palette';

export type Context = CanvasRenderingContext2D;

export function roundedBox(
  context: Context,
  { x, y, width, height }: Area,
  radius: number,
  colour: string,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, Math.max(0, width), Math.max(0, height), Math.max(0, radius));
  context.fill();
}

export function disc(context: Context, x: number, y: number, radius: number, colour: string): void {
  oval(context, x, y, radius, radius, colour);
}

export function oval(
  context: Context,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  colour: string,
  turn = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), turn, 0, Math.PI * 2);
  context.fill();
}

export function ring(
  context: Context,
  x: number,
  y: number,
  radius: number,
  thickness: number,
  colour: string,
): void {
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, Math.PI * 2);
  context.stroke();
}

/** `colour` has six hex digits. */
export function glow(context: Context, x: number, y: number, radius: number, colour: string): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, `${colour}aa`);
  gradient.addColorStop(1, `${colour}00`);
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

function trace(context: Context, points: readonly Point[], thickness: number, colour: string): void {
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.lineCap = context.lineJoin = 'round';
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

export function polyline(
  context: Context,
  points: readonly Point[],
  thickness: number,
  colour: string,
): void {
  trace(context, points, thickness, colour);
  context.stroke();
}

/** Grown by `rounding` on every side, which rounds its corners. */
export function polygon(context: Context, points: readonly Point[], rounding: number, colour: string): void {
  trace(context, points, rounding * 2, colour);
  context.closePath();
  context.fill();
  context.stroke();
}

/** Corners round a centre, the first at the top. Several radii alternate, as in a star. */
export function corners(centre: Point, count: number, ...radii: number[]): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count) * Math.PI * 2;
    const radius = radii[index % radii.length] ?? 0;
    return { x: centre.x + Math.sin(angle) * radius, y: centre.y - Math.cos(angle) * radius };
  });
}

export function star(context: Context, centre: Point, radius: number, colour: string): void {
  polygon(context, corners(centre, 10, radius * 0.9, radius * 0.44), radius * 0.1, colour);
}

export interface Lettering extends Point {
  size: number;
  colour: string;
  weight?: 700 | 900;
  outline?: string;
  /** Wider text is set smaller to fit. */
  maxWidth?: number;
}

/** All lettering is set at one size and then scaled, since the browser prepares a font anew for each size. */
const TYPE_SIZE = 100;

/** Centred on the middle of its capitals, which the canvas's own `middle` baseline is not. */
export function lettering(context: Context, words: string, style: Lettering): void {
  const { x, y, size, colour, outline, weight = 900, maxWidth } = style;
  context.save();
  context.font = `${weight} ${TYPE_SIZE}px ${FONT}`;
  const fitting = maxWidth === undefined ? Infinity : maxWidth / context.measureText(words).width;
  const scale = Math.min(size / TYPE_SIZE, fitting);
  context.transform(scale, 0, 0, scale, x, y + scale * TYPE_SIZE * 0.355);
  context.textAlign = 'center';
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = TYPE_SIZE * 0.25;
    context.lineJoin = 'round';
    context.strokeText(words, 0, 0);
  }
  context.fillStyle = colour;
  context.fillText(words, 0, 0);
  context.restore();
}
