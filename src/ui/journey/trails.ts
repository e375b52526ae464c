// Where a map's levels lie. The scenery is drawn round the same points, so every Journey shares them.
import type { Point } from '../../logic/geometry/direction';

/** A chapter's picture. Tall ones are stacked from the bottom up, and wide ones run from left to right. */
export const FRAMES = { tall: { width: 600, height: 1000 }, wide: { width: 1200, height: 800 } };
export type FrameShape = keyof typeof FRAMES;

export interface Trail {
  /** Where the road comes in, the eight levels, and where it goes out, which is where the next comes in. */
  road: Point[];
  stops: Point[];
  /** The middle of the chapter's name. */
  sign: Point;
}

/** For each chapter, the sign and then the road. */
const POINTS: Record<FrameShape, string[]> = {
  tall: [
    '300,935 300,1000 130,830 290,780 460,700 400,540 230,490 110,350 220,210 400,130 440,0',
    '190,930 440,1000 480,860 330,770 150,720 130,550 300,470 470,390 420,220 230,140 170,0',
    '410,930 170,1000 120,860 270,760 450,730 490,560 330,480 150,420 190,240 380,150 430,0',
    '185,930 430,1000 470,850 310,790 130,700 220,550 400,520 490,370 360,240 190,140 160,0',
    '410,930 160,1000 130,850 300,770 480,690 370,550 190,520 110,370 270,300 400,180',
  ],
  wide: [
    '600,165 0,560 130,560 290,500 370,350 540,310 660,430 770,560 930,530 1070,400 1200,390',
    '600,165 0,390 110,400 230,540 400,570 510,430 660,330 830,380 910,540 1080,550 1200,520',
    '600,165 0,520 110,470 200,320 370,340 450,500 620,570 780,490 890,340 1070,360 1200,430',
    '600,165 0,430 110,520 280,570 420,460 530,320 700,360 790,520 960,560 1080,420 1200,400',
    '600,165 0,400 110,370 260,450 380,570 550,540 630,390 790,330 900,480 1060,430',
  ],
};

export function trailOf(shape: FrameShape, chapter: number): Trail {
  const [sign = { x: 0, y: 0 }, ...road] = (POINTS[shape][chapter] ?? '').split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });
  return { sign, road, stops: road.slice(1, 9) };
}
