import { alpha, darker, lighter, mix, type Colour } from './colour';
import { person, type PersonOptions } from './person';
import { prop, shadow, type PropOptions } from './props';
import { dice, type Area } from './scatter';
import { glow } from './sky';
import {
  circle,
  clip,
  ellipse,
  line,
  linear,
  path,
  place,
  polygon,
  rect,
  stroke,
  times,
  type Art,
  type Paint,
  type Point,
} from './svg';

export const CREAM = '#fff5e0';
/** What a thing casts on the wall behind it. */
export const CAST = alpha('#241438', 0.2);

/** The three tones of something round, lit from the left. */
export const rounded = (colour: Colour): Paint =>
  linear([lighter(colour, 0.3), colour, darker(colour, 0.28)], [1, 0]);

/** A prop that hangs, flies or perches, and so has no shadow. */
export const aloft = (name: string, x: number, y: number, size: number, options: PropOptions = {}): Art =>
  prop(name, x, y, size, { ...options, shadow: false });

/** A plank on two brackets, with its top at y. */
export const shelf = (x: number, y: number, width: number, wood: Colour): Art => [
  rect(x + 3, y + 7, width - 2, 7, CAST),
  [x + 12, x + width - 19].map((left) => path(`M${left} ${y + 6}h7q0 12-7 16Z`, darker(wood, 0.35))),
  rect(x, y, width, 8, wood, 2),
  rect(x, y, width, 2.5, lighter(wood, 0.3), 1),
];

/** A cupboard's door or a piece of panelling. */
export const panel = ([x, y, width, height]: Area, colour: Colour): Art => [
  rect(x, y, width, height, lighter(colour, 0.1), 3),
  rect(x + 6, y + 6, width - 12, height - 12, darker(colour, 0.2), 2),
  rect(x + 8, y + 8, width - 14, height - 14, colour, 2),
];

export function jar(
  x: number,
  y: number,
  height: number,
  filling: Colour,
  { label = true, level = 1 } = {},
): Art {
  const glass = [
    rect(-15, -35, 30, 35, '#dcf0ee', 7),
    rect(-14, -1 - 32 * level, 28, 32 * level, rounded(filling), 6),
    label && rect(-11, -24, 22, 16, CREAM, 4),
    label && circle(0, -16, 3.5, filling),
    line([-11, -30, -11, -26], '#ffffff90', 2),
    rect(-14, -41, 28, 8, rounded('#c98a4a'), 2),
  ];
  return place(x, y, glass, { scale: height / 40 });
}

/** A lamp on a flex from the top of the frame, with its rim at y. */
export function pendant(
  x: number,
  y: number,
  width: number,
  colour: Colour,
  band: Colour | false = false,
): Art {
  const lamp = [
    circle(0, 2, 9, '#fffbe0'),
    rect(-6, -36, 12, 12, '#c9973c', 3),
    path('M-32 0C-30-36 30-36 32 0Z', rounded(colour)),
    band && path('M-32 0L-28-12H28L32 0Z', band),
    line([-32, 0, 32, 0], lighter(colour, 0.5), 3),
  ];
  return [
    glow(x, y + 8, width * 1.4, '#ffe9a0', 0.6),
    line([x, 0, x, y - width / 2], '#3a2a3c', 2),
    place(x, y, lamp, { scale: width / 64 }),
  ];
}

/** A picture on a wall. The origin of `art` is its middle. */
export function framed([x, y, width, height]: Area, frame: Colour, ground: Paint, art: Art): Art {
  const canvas = rect(x + 5, y + 5, width - 10, height - 10, ground);
  return [
    rect(x + 3, y + 4, width, height, CAST, 2),
    rect(x, y, width, height, rounded(frame), 2),
    canvas,
    clip(canvas, place(x + width / 2, y + height / 2, art)),
  ];
}

/** A cord that sags between two points, with things hung along it. */
export function swag(
  [left, top]: Point,
  [right, end]: Point,
  sag: number,
  things: number,
  draw: (index: number) => Art,
): Art {
  return [
    stroke(
      `M${left} ${top}Q${(left + right) / 2} ${(top + end) / 2 + sag * 2} ${right} ${end}`,
      '#3a2a3c',
      1.4,
    ),
    times(things, (index) => {
      const along = (index + 0.5) / things;
      const slope = (end - top + sag * 4 * (1 - along * 2)) / (right - left);
      return place(
        left + (right - left) * along,
        top + (end - top) * along + sag * 4 * along * (1 - along),
        draw(index),
        { turn: (Math.atan(slope) * 180) / Math.PI },
      );
    }),
  ];
}

export const pennant = (colour: Colour): Art => [
  polygon([-12, 0, 12, 0, 0, 28], colour),
  polygon([4, 0, 12, 0, 0, 28], darker(colour, 0.12)),
];

/** Boards from `top` to the foot of the frame, which run towards the eye. */
export function floorboards(top: number, [eyeX, eyeY]: Point, wood: Colour): Art {
  const spread = (600 - eyeY) / (top - eyeY);
  return times(28, (index) => {
    const [far, random] = [index * 34 - 20, dice('board', index)];
    const near = (x: number): number => eyeX + (x - eyeX) * spread;
    const tone = mix(darker(wood, 0.08), lighter(wood, 0.1), random.fraction());
    return [
      polygon([far, top, far + 35, top, near(far + 35), 600, near(far), 600], tone),
      line([far, top, near(far), 600], darker(wood, 0.2), 1.2),
    ];
  });
}

/** An oval rug of rings, given from the outside in. */
export const rug = (
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  rings: readonly Colour[],
): Art => [
  ellipse(x, y + 3, radiusX + 1, radiusY, CAST),
  rings.map((colour, index) => {
    const share = 1 - (index / rings.length) * 0.7;
    return ellipse(x, y, radiusX * share, radiusY * share, colour);
  }),
];

export function parcel(
  x: number,
  y: number,
  [width, height]: Point,
  paper: Colour,
  ribbon: Colour | false,
): Art {
  return [
    shadow(x, y, width * 1.25),
    place(x, y - height, [
      rect(-width / 2, 0, width, height, rounded(paper), 2),
      rect(-width / 2, 8, width, 2.5, CAST),
      rect(-width / 2 - 2, 0, width + 4, 8, lighter(paper, 0.12), 2),
      ribbon && [rect(-4, 0, 8, height, ribbon), stroke('M0-1C-20-2-14-20 0-1C14-20 20-2 0-1', ribbon, 3.5)],
    ]),
  ];
}

export const stool = (x: number, y: number, height: number, wood: Colour): Art => [
  shadow(x, y, 46),
  place(x, y, [
    stroke(`M-12 ${-height}L-17-1M12 ${-height}L17-1M-14 ${-height * 0.4}H14`, darker(wood), 4.5),
    rect(-20, -height - 2, 40, 7, wood, 3),
  ]),
];

/** A person in an apron, and perhaps a cook's hat. The near arm must hang free of the body. */
export function aproned(
  x: number,
  y: number,
  height: number,
  apron: Colour,
  options: PersonOptions & { toque?: boolean },
): Art {
  const clothes = [
    path('M-6-58H7L8-47L12-44L13-22Q0-18-11-22L-9-44L-6-47Z', apron),
    stroke('M-5-58L-4-64M6-58L5-64M-9-44H11', darker(apron, 0.2), 1.5),
    rect(-4, -39, 10, 8, darker(apron, 0.14), 2),
    options.toque && [
      path('M-13-91V-104C-28-110-16-126-7-119C-2-130 10-127 11-119C24-123 26-107 13-104V-91Z', '#ffffff'),
      rect(-14, -97, 28, 7, '#dcdcec', 2),
    ],
  ];
  return [
    person(x, y, height, options),
    place(x, y, clothes, { scale: height / 100, flip: options.flip ?? false }),
  ];
}

/** Wisps that rise from (x, y). */
export const steam = (x: number, y: number, height: number, opacity = 0.6): Art =>
  place(x, y, stroke('M-7 0C-16-12 2-18-7-32M6-2C-3-16 15-24 6-40', alpha('#ffffff', opacity), 4), {
    scale: height / 40,
  });

/** A shaft of light through four corners, which fades downwards. */
export const sunbeam = (corners: readonly number[], colour: Colour, strength: number): Art =>
  polygon(corners, linear([alpha(colour, strength), alpha(colour, 0)]));
