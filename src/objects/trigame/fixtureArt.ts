// What stands on a puzzle's board besides the glass. Each is painted round its middle, with its edges at -1 and 1.
import type { Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import type { Art } from '../Art';
import { corners, disc, oval, polygon, polyline, ring, roundedBox, type Context } from '../paint';
import { BRASS, GLASS, LEAD, type Glass } from './glass';

const MIDDLE: Point = { x: 0, y: 0 };
const QUARTER = Math.PI / 2;

/** For its shards. */
export const ICE: Glass = { ...GLASS.cyan, light: '#ffffff', face: '#bfe6ff' };

/** From x and y in turn. */
const points = (...numbers: number[]): Point[] =>
  numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: at(numbers, index + 1) }));

function fixture(name: string, size: number, paint: (context: Context) => void): Art {
  return {
    name,
    width: size,
    height: size,
    paint(context) {
      context.transform(size / 2, 0, 0, size / 2, size / 2, size / 2);
      paint(context);
    },
  };
}

function onEachSide(context: Context, paint: () => void): void {
  for (let side = 0; side < 4; side++) {
    paint();
    context.rotate(QUARTER);
  }
}

/** Dull and round, so that it is never taken for glass. Neighbours face opposite ways. */
export const rockArt = (size: number, isMirrored: boolean): Art =>
  fixture(isMirrored ? 'rock mirrored' : 'rock', size, (context) => {
    if (isMirrored) context.scale(-1, 1);
    oval(context, 0, 0.76, 0.96, 0.22, '#08122e99');
    const outline = points(
      -0.48,
      -0.8,
      0.34,
      -0.9,
      0.82,
      -0.36,
      0.91,
      0.44,
      0.54,
      0.86,
      -0.56,
      0.86,
      -0.91,
      0.4,
      -0.84,
      -0.3,
    );
    polygon(context, outline, 0.06, '#4c5270');
    polygon(context, points(-0.84, -0.3, -0.36, -0.12, -0.42, 0.48, -0.91, 0.4), 0.02, '#7f87a3');
    polygon(context, points(-0.91, 0.4, -0.42, 0.48, 0.4, 0.54, 0.54, 0.86, -0.56, 0.86), 0.02, '#5d6483');
    polygon(context, points(0.34, -0.9, 0.82, -0.36, 0.91, 0.44, 0.4, 0.54, 0.24, -0.32), 0.02, '#737b98');
    polygon(context, points(-0.36, -0.12, 0.24, -0.32, 0.4, 0.54, -0.42, 0.48), 0.02, '#939bb6');
    polygon(
      context,
      points(-0.48, -0.8, 0.34, -0.9, 0.24, -0.32, -0.36, -0.12, -0.84, -0.3),
      0.02,
      '#b9c0d6',
    );
    for (const { x, y } of points(-0.62, 0.08, 0.6, -0.1, 0.66, 0.14, -0.16, 0.26, 0.02, 0.32))
      disc(context, x, y, 0.04, '#5d6483');
  });

/** A cog under the pieces. Its hub is dark, so that glass of any colour stands out on it. */
export const turntableArt = (size: number): Art =>
  fixture('turntable', size, (context) => {
    polygon(context, corners(MIDDLE, 64, 0.97, 0.97, 0.86, 0.86), 0.02, BRASS.dark);
    disc(context, 0, 0, 0.84, BRASS.face);
    ring(context, 0, 0, 0.8, 0.04, BRASS.light);
    disc(context, 0, 0, 0.66, BRASS.dark);
    disc(context, 0, 0, 0.61, '#3a2612');
    onEachSide(context, () => polyline(context, points(0.12, 0.12, 0.43, 0.43), 0.1, BRASS.dark));
    disc(context, 0, 0, 0.2, BRASS.dark);
    disc(context, 0, 0, 0.13, BRASS.face);
  });

/** Four arrows that chase each other clockwise. They lie over any piece, along its edges. */
export const turnArrowsArt = (size: number): Art =>
  fixture('turn arrows', size, (context) => {
    const shaft = corners(MIDDLE, 48, 0.76).slice(-3).concat({ x: 0.04, y: -0.76 });
    const head = points(0.05, -0.93, 0.32, -0.72, 0.02, -0.58);
    onEachSide(context, () => {
      for (const [edge, colour] of [
        [0.05, LEAD],
        [0, '#fff6d6'],
      ] as const) {
        polyline(context, shaft, 0.1 + edge * 2, colour);
        polygon(context, head, 0.01 + edge, colour);
      }
    });
  });

/** A block that the piece shows through, with snow on top and icicles. */
export const iceArt = (size: number): Art =>
  fixture('ice', size, (context) => {
    const block = { x: -0.96, y: -0.96, width: 1.92, height: 1.92 };
    roundedBox(context, block, 0.2, '#d5efff38');
    context.strokeStyle = '#e9f8ff';
    context.lineWidth = 0.07;
    context.stroke();
    polygon(
      context,
      points(0.88, -0.7, 0.88, 0.88, -0.7, 0.88, -0.58, 0.76, 0.76, 0.76, 0.76, -0.58),
      0.01,
      '#d5efff66',
    );
    polyline(context, points(-0.76, 0.2, -0.3, -0.26), 0.08, '#ffffff90');
    polyline(context, points(-0.76, 0.46, -0.62, 0.32), 0.05, '#ffffff90');
    const icicles = points(
      0.86,
      -0.9,
      0.88,
      -0.5,
      0.72,
      -0.76,
      0.5,
      -0.76,
      0.4,
      -0.58,
      0.3,
      -0.77,
      -0.06,
      -0.77,
      -0.16,
      -0.64,
      -0.26,
      -0.77,
      -0.48,
      -0.76,
      -0.6,
      -0.46,
      -0.72,
      -0.74,
      -0.88,
      -0.62,
      -0.86,
      -0.9,
    );
    polygon(context, icicles, 0.04, '#fff');
    const flake = { x: 0.6, y: 0.6 };
    for (const [width, colour] of [
      [0.13, '#2f70bd'],
      [0.06, '#fff'],
    ] as const)
      for (const tip of corners(flake, 6, 0.2)) polyline(context, [flake, tip], width, colour);
  });

/** Green brackets, round the cell where the queue comes in and round the triangle that comes next. */
export const entryArt = (size: number): Art =>
  fixture('entry', size, (context) =>
    onEachSide(context, () => {
      const bracket = points(-0.89, -0.48, -0.89, -0.89, -0.48, -0.89);
      polyline(context, bracket, 0.21, LEAD);
      polyline(context, bracket, 0.12, GLASS.green.face);
    }),
  );

/** Flat, leaded and dim, so that the squares that the player has made stand out among them. */
export const paneArt = (size: number, glass: Glass): Art =>
  fixture(`pane ${glass.face}`, size, (context) => {
    context.globalAlpha = 0.78;
    const tones = [glass.face, glass.dark, glass.shade, glass.dark];
    for (const tone of tones) {
      polygon(context, points(-0.96, -0.96, -0.08, -0.96, -0.96, -0.08), 0.01, tone);
      polygon(
        context,
        points(-0.03, -0.9, -0.03, -0.03, -0.9, -0.03),
        0.01,
        tone === glass.dark ? glass.face : glass.pale,
      );
      context.rotate(QUARTER);
    }
  });
