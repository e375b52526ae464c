// The outline of each gem, and how richly it is cut and set. Points go clockwise, in a tile whose edges are at -1 and 1.
import type { Point } from '../../../logic/geometry/direction';
import type { Gem } from '../../../logic/trigame/shapes';
import { corners } from '../../paint';

export interface Cut {
  outline: Point[];
  /** Where the facets meet, and the rung's number stands. */
  heart: Point;
  /** Plain steps, or the triangular facets of a brilliant. */
  style: 'step' | 'brilliant';
  /** Each setting has all that the one before it has. */
  setting: number;
}

export const SETTING = { none: 0, gold: 1, pearls: 2, rays: 3 } as const;

const MIDDLE: Point = { x: 0, y: 0 };

/** From the points of its right half, top to bottom, as pairs of x and y. The first and last lie on the axis. */
function mirrored(...half: [number, number][]): Point[] {
  const right = half.map(([x, y]) => ({ x, y }));
  const left = right.slice(1, -1).map(({ x, y }) => ({ x: -x, y }));
  return [...right, ...left.reverse()];
}

// prettier-ignore
const OUTLINES = {
  hexagon: mirrored([0, -1], [0.88, -0.5], [0.88, 0.5], [0, 1]),
  lozenge: corners(MIDDLE, 4, 1.02),
  round: corners(MIDDLE, 12, 1),
  heart: mirrored([0, -0.56], [0.26, -0.86], [0.64, -0.88], [0.95, -0.58], [0.98, -0.14], [0.66, 0.4], [0, 0.98]),
  drop: mirrored([0, -1.08], [0.48, -0.56], [0.86, 0.02], [0.88, 0.5], [0.52, 0.92], [0, 1.04]),
  shield: mirrored([0, -1.04], [0.46, -0.86], [0.96, -0.86], [0.96, -0.06], [0.64, 0.6], [0, 1.08]),
  clover: corners(MIDDLE, 16, 1.08, 0.98, 0.7, 0.98),
  oval: corners(MIDDLE, 14, 1).map(({ x, y }) => ({ x: x * 0.84, y: y * 1.04 })),
  diamond: mirrored([0, -0.8], [0.6, -0.8], [1.12, -0.24], [0.56, 0.42], [0, 1.08]),
  star: corners({ x: 0, y: 0.08 }, 10, 1.2, 0.66),
};

export const CUTS: Record<Gem, Cut> = {
  G3: { outline: OUTLINES.hexagon, heart: MIDDLE, style: 'step', setting: SETTING.none },
  G4: { outline: OUTLINES.lozenge, heart: MIDDLE, style: 'step', setting: SETTING.none },
  G5: { outline: OUTLINES.round, heart: MIDDLE, style: 'brilliant', setting: SETTING.none },
  G6: { outline: OUTLINES.heart, heart: { x: 0, y: 0.02 }, style: 'brilliant', setting: SETTING.none },
  G7: { outline: OUTLINES.drop, heart: { x: 0, y: 0.2 }, style: 'brilliant', setting: SETTING.gold },
  G8: { outline: OUTLINES.shield, heart: { x: 0, y: -0.06 }, style: 'brilliant', setting: SETTING.gold },
  G9: { outline: OUTLINES.clover, heart: MIDDLE, style: 'brilliant', setting: SETTING.pearls },
  G10: { outline: OUTLINES.oval, heart: MIDDLE, style: 'brilliant', setting: SETTING.pearls },
  G11: { outline: OUTLINES.diamond, heart: { x: 0, y: -0.12 }, style: 'brilliant', setting: SETTING.rays },
  G12: { outline: OUTLINES.star, heart: { x: 0, y: 0.08 }, style: 'brilliant', setting: SETTING.rays },
};
