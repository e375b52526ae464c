// The rose window's panes and brass. Lengths are shares of its radius, round its centre.
import type { Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import { corners, polygon, polyline, ring, type Context } from '../paint';
import { BRASS, GLASS, LEAD, type Glass } from './glass';
import type { Glazing } from './glazing';

/** A whole rose, or its upper half. `heart` is the room left for the score, which the styles size to match. */
export interface Tracery {
  petals: number;
  /** Where the first petal begins, in petals clockwise from the top. */
  start: number;
  heart: number;
}
export const ROSE: Tracery = { petals: 20, start: 0, heart: 0.43 };
export const FAN: Tracery = { petals: 10, start: -5, heart: 0.49 };

export const PANES_PER_PETAL = 5;
const PETAL_ANGLE = Math.PI / 10;
const RIM = 0.92;

type Colours = Record<'petal' | 'ground' | 'bud' | 'jewel', Glass>;
const { cyan, violet, yellow, red, green } = GLASS;
/** A set for each time that the window is filled. */
const COLOURS: Colours[] = [
  { petal: cyan, ground: violet, bud: yellow, jewel: red },
  { petal: yellow, ground: red, bud: green, jewel: cyan },
  { petal: green, ground: cyan, bud: red, jewel: yellow },
  { petal: red, ground: yellow, bud: violet, jewel: green },
  { petal: violet, ground: green, bud: cyan, jewel: yellow },
];
/** Warm colours would look muddy in the dark. */
const UNLIT: Colours = { petal: cyan, ground: violet, bud: violet, jewel: red };

/** `along` is in petals from the first, and `out` runs from 0 at the heart to 1 at the rim. */
export function placeIn({ start, heart }: Tracery, along: number, out: number): Point {
  const [angle, radius] = [(start + along) * PETAL_ANGLE, heart + (RIM - heart) * out];
  return { x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius };
}

/** Paints over whatever was there, so that lighting a pane costs one petal and not the whole window. */
export function paintPetal(context: Context, tracery: Tracery, petal: number, { round, lit }: Glazing): void {
  const colours = at(COLOURS, round % COLOURS.length);
  const place = (across: number, out: number): Point => placeIn(tracery, petal + 0.5 + across / 2, out);
  /** One side of a pointed arch, from its foot to its tip. */
  const arch = (side: number, shoulder: number, tip: number): Point[] => [
    place(side, 0),
    ...Array.from({ length: 9 }, (_, step) =>
      place(side * (1 - (step / 8) ** 2), shoulder + ((tip - shoulder) * step) / 8),
    ),
  ];
  /** `turn` is its place in the order of lighting. The `gleam` lies within its outline, in another tone. */
  const pane = (
    turn: number,
    part: keyof Colours,
    tones: [keyof Glass, keyof Glass],
    outline: Point[],
    gleam: Point[],
  ): void => {
    const isLit = petal * PANES_PER_PETAL + turn < lit;
    const glass = (isLit ? colours : UNLIT)[part];
    if (!isLit) polygon(context, outline, 0.001, '#0f2a6c');
    context.globalAlpha = isLit ? 1 : 0.27;
    polygon(context, outline, 0.001, glass[tones[0]]);
    polygon(context, gleam, 0.001, glass[tones[1]]);
    context.globalAlpha = 1;
    polyline(context, [...outline, at(outline, 0)], 0.011, LEAD);
  };

  const wedge = [place(-1, 0.4), place(-1, 1), place(0, 1), place(1, 1), place(1, 0.4)];
  const half = (side: number): Point[] => [...arch(side, 0.48, 0.98), place(0, 0)];
  const bud = (side: number): Point[] => arch(side, 0.06, 0.36);
  const stone = [place(0, 0.46), place(-0.42, 0.6), place(0, 0.74), place(0.42, 0.6)];
  pane(3, 'ground', ['shade', 'face'], wedge, [...wedge.slice(2), place(0, 0.4)]);
  pane(1, 'petal', ['pale', 'light'], half(-1), [place(-0.6, 0.3), place(-0.66, 0.56), place(-0.3, 0.78)]);
  pane(2, 'petal', ['face', 'shade'], half(1), [...half(1).slice(0, 5), place(0.4, 0.2)]);
  pane(0, 'bud', ['face', 'pale'], [...bud(-1), ...bud(1).reverse()], [...bud(-1), place(0, 0)]);
  pane(4, 'jewel', ['face', 'pale'], stone, stone.slice(0, 3));
}

export function paintBrass(context: Context, tracery: Tracery): void {
  ring(context, 0, 0, 0.962, 0.076, BRASS.dark);
  ring(context, 0, 0, 0.967, 0.058, BRASS.face);
  ring(context, 0, 0, 0.977, 0.016, BRASS.light);
  ring(context, 0, 0, tracery.heart - 0.024, 0.036, BRASS.face);
  ring(context, 0, 0, tracery.heart - 0.018, 0.011, BRASS.light);
  for (const stud of corners({ x: 0, y: 0 }, ROSE.petals, 0.962)) {
    polygon(context, corners(stud, 8, 0.019), 0.001, BRASS.dark);
    polygon(context, corners({ x: stud.x - 0.003, y: stud.y - 0.004 }, 8, 0.013), 0.001, BRASS.light);
  }
}
