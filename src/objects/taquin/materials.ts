// How the toy's wood, enamel and brass are painted.
import type { Area } from '../../logic/geometry/Area';
import type { Art } from '../Art';
import { disc, oval, type Context } from '../paint';
import { BRASS, type Mark } from './marks';

/** From the sunny top left of an area to its shaded bottom. */
export function sunlit(
  context: Context,
  { x, y, width, height }: Area,
  ...colours: string[]
): CanvasGradient {
  const gradient = context.createLinearGradient(x, y, x + width * 0.35, y + height);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function slab({ x, y, width, height }: Area, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function fill(context: Context, path: Path2D, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill(path);
}

export function stroke(context: Context, path: Path2D, width: number, style: string | CanvasGradient): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke(path);
}

/** Wavy lines from side to side. Each `cut` of wood has its own, and always the same. */
export function grain(
  context: Context,
  { x, y, width, height }: Area,
  lines: number,
  cut: number,
  colour: string,
): void {
  const gap = height / lines;
  for (let index = 0; index < lines; index++) {
    const level = y + gap * (index + 0.5 + 0.35 * Math.sin(index * 2.4 + cut));
    const [rise, fall] = [1.7, 2.9].map((pace) => level + gap * 2.2 * Math.sin(cut * pace + index * 0.3));
    const wave = `M${x} ${level}C${x + width / 3} ${rise} ${x + width * 0.6} ${fall} ${x + width} ${level}`;
    stroke(context, new Path2D(wave), gap * (0.14 + 0.08 * Math.sin(index * 4.1 + cut)), colour);
  }
}

/** A glossy, bevelled piece round the origin. */
export function enamel(context: Context, { outline, light, face, dark }: Mark): void {
  const path = new Path2D(outline);
  const box = { x: -30, y: -30, width: 60, height: 60 };
  context.save();
  stroke(context, path, 2, dark);
  fill(context, path, sunlit(context, box, light, face, dark));
  context.transform(0.8, 0, 0, 0.8, 0, -0.5);
  fill(context, path, sunlit(context, box, face, face, light));
  stroke(context, path, 1.4, sunlit(context, box, '#fffc', '#fff2', '#fff5'));
  context.clip(path);
  oval(context, -14, -27, 48, 27, '#ffffff42', -0.4);
  oval(context, -6, -13, 6, 3, '#fffe', -0.7);
  context.restore();
}

/** A mark by itself, with a pale edge that parts it from whatever is behind. */
export function markArt(mark: Mark, size: number): Art {
  const paint = (context: Context): void => {
    context.transform(size / 76, 0, 0, size / 76, size / 2, size / 2);
    stroke(context, new Path2D(mark.outline), 6, '#fffaea');
    enamel(context, mark);
  };
  return { name: `mark ${mark.face} ${mark.outline}`, width: size, height: size, paint };
}

export function brassPin(context: Context, x: number, y: number, radius: number): void {
  disc(context, x + radius * 0.1, y + radius * 0.25, radius * 1.15, '#2a100688');
  disc(context, x, y, radius, BRASS.dark);
  disc(context, x - radius * 0.08, y - radius * 0.12, radius * 0.84, BRASS.face);
  disc(context, x - radius * 0.3, y - radius * 0.35, radius * 0.34, BRASS.light);
}
