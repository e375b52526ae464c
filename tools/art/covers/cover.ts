// A cover is one scene, framed and dressed differently for each shape.
import { Resvg } from '@resvg/resvg-js';
import sharp, { type Sharp } from 'sharp';
import { put, svg, tag } from '../svg';
import { at, FILTERS, type Place } from './light';
import { title, type Room } from './title';

/** An icon is a square with no title. */
export type Shape = 'icon' | 'square' | 'wide' | 'tall';

export interface Cover {
  /** The icon shows 500 each way from the origin. The other shapes show more, as `FRAMES` has it. */
  scene: (shape: Shape) => string;
  /** The title's rim. */
  ink: string;
  frames?: Partial<Record<Shape, Frame>>;
}

/** Measured from the cover's middle, with its shorter side as 1000. */
interface Frame {
  scene: Place;
  title?: Room;
}

/** Titles keep out of the top corners, where portals put their badges. */
const FRAMES: Record<Shape, Frame> = {
  icon: { scene: [0, 0, 1] },
  square: { scene: [0, -85, 0.84], title: { x: 0, y: 340, width: 860, height: 200 } },
  wide: { scene: [390, 0, 1], title: { x: -405, y: -90, width: 720, height: 460 } },
  tall: { scene: [0, -130, 1.02], title: { x: 0, y: 490, width: 850, height: 410 } },
};

function shapeOf(ratio: number, isTitled: boolean): Shape {
  if (ratio > 1.5) return 'wide';
  if (ratio < 0.8) return 'tall';
  return isTitled ? 'square' : 'icon';
}

/** Opaque, since portals ask for 24-bit pictures. */
export function drawCover(
  { scene, ink, frames }: Cover,
  width: number,
  height: number,
  text?: string,
): Sharp {
  const shape = shapeOf(width / height, text !== undefined);
  const frame = frames?.[shape] ?? FRAMES[shape];
  const art = at(frame.scene, scene(shape)) + (text && frame.title ? title(text, frame.title, ink) : '');
  const fitted = tag('g', { transform: `scale(${Math.min(width, height)})scale(.01)scale(.1)` }, art);
  const picture = svg(width, height, FILTERS, put(width / 2, height / 2, fitted));
  const { pixels } = new Resvg(picture, { font: { loadSystemFonts: false } }).render();
  return sharp(pixels, { raw: { width, height, channels: 4 } }).removeAlpha();
}
