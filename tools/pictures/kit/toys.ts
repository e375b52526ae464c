import { darker, lighter, type Colour } from './colour';
import { CREAM, rounded } from './indoors';
import { lettering } from './lettering';
import { shadow } from './props';
import { circle, ellipse, line, path, place, polygon, rect, stroke, times, type Art } from './svg';

const DARK = '#2c2644';
const BRASS = '#ffcb45';

export const star = (x: number, y: number, radius: number, colour: Colour): Art =>
  polygon(
    times(10, (index) => {
      const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? radius * 0.46 : radius];
      return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
    }).flat(),
    colour,
  );

export const block = (x: number, y: number, side: number, colour: Colour, letter: string): Art =>
  place(
    x,
    y,
    [
      rect(-15, -30, 30, 30, rounded(colour), 3),
      rect(-11, -26, 22, 22, CREAM, 2),
      lettering(letter, 0, -7.5, 21, darker(colour, 0.3)),
    ],
    { scale: side / 30 },
  );

const wheel = (x: number, radius: number): Art => [
  circle(x, -radius, radius, DARK),
  circle(x, -radius, radius * 0.62, '#e0484a'),
  circle(x, -radius, 2, BRASS),
];

/** An engine 80 long that faces right, with the origin on the rails. */
export const engine = (colour: Colour, funnel = true): Art => [
  funnel && path('M18-34L13-58H35L30-34Z', DARK),
  circle(2, -38, 7, BRASS),
  rect(-16, -38, 54, 25, colour, 11),
  rect(-12, -35, 44, 5, lighter(colour, 0.35), 2.5),
  stroke('M8-37V-15M24-37V-15', BRASS, 2.5),
  rect(-40, -52, 28, 40, darker(colour, 0.15), 2),
  rect(-34, -46, 16, 15, '#fff0b0', 3),
  rect(-44, -57, 36, 7, DARK, 3),
  path('M-42-16H38L48-3H34V-9H-42Z', DARK),
  wheel(-24, 13),
  wheel(4, 8),
  wheel(23, 8),
];

export const wagon = (colour: Colour, load: Art): Art => [
  line([-36, -12, 38, -12], DARK, 3),
  place(0, -26, load),
  rect(-29, -32, 58, 22, rounded(colour), 3),
  rect(-31, -33, 62, 5, lighter(colour, 0.4), 2),
  wheel(-16, 8),
  wheel(16, 8),
];

export function rockingHorse(
  x: number,
  y: number,
  height: number,
  saddle: Colour,
  { flip = false, dappled = true } = {},
): Art {
  const mane = '#8a4630';
  const horse = [
    stroke('M-18-40L-22-6M20-40L22-6', '#d4c0b4', 7),
    path('M-32-54Q-56-58-52-22Q-42-30-34-46Z', mane),
    stroke('M-26-42L-36-9M24-42L37-9', CREAM, 8),
    path('M10-58Q8-92 34-98L26-70Z', mane),
    path(
      'M-36-48Q-36-64-18-62H12Q18-86 30-93L33-102L39-92Q50-86 58-72Q56-62 46-66L37-71Q36-36 20-34H-22Q-36-34-36-48Z',
      CREAM,
    ),
    dappled && [
      circle(-26, -50, 5, mane),
      circle(-19, -41, 4, mane),
      circle(22, -46, 5, mane),
      circle(27, -59, 4, mane),
    ],
    path('M-15-65Q0-59 13-65V-48Q0-34-15-48Z', saddle),
    stroke('M50-80L45-67L12-62', '#c8343c', 2),
    circle(41, -83, 2.2, DARK),
    stroke('M-58-18Q0 12 58-18', '#c8343c', 7),
  ];
  return [shadow(x, y, height), place(x, y, horse, { scale: height / 100, flip })];
}

export function soldier(x: number, y: number, height: number, coat: Colour = '#d8383c'): Art {
  const figure = [
    stroke('M-3-2V-16M3-2V-16', '#f4ecdc', 5),
    rect(-7, -4, 14, 4, DARK, 1),
    rect(-9, -33, 18, 18, rounded(coat), 4),
    stroke('M-5-31L5-18M5-31L-5-18', CREAM, 1.6),
    circle(0, -37, 6, '#fbd0b0'),
    [-2.2, 2.2].map((eye) => circle(eye, -37, 0.9, DARK)),
    rect(-6.5, -53, 13, 14, DARK, 4),
    circle(0, -45, 2, BRASS),
  ];
  return place(x, y, figure, { scale: height / 53 });
}

export function robot(x: number, y: number, height: number, colour: Colour, { waving = true } = {}): Art {
  const figure = [
    stroke(`M-7-4V-16M7-4V-16M-14-36L-22-22M14-36L24${waving ? -52 : -20}`, darker(colour, 0.2), 7),
    rect(-15, -42, 30, 27, rounded(colour), 4),
    rect(-9, -36, 18, 13, CREAM, 2),
    line([0, -25, 4, -33], '#d8383c', 2),
    line([0, -60, 0, -68], darker(colour), 2),
    circle(0, -69, 3, '#d8383c'),
    rect(-12, -62, 24, 19, rounded(colour), 5),
    [-5, 5].map((eye) => [circle(eye, -54, 3.8, CREAM), circle(eye, -54, 1.7, DARK)]),
    [-8, 8].map((foot) => rect(foot - 6, -4, 12, 5, '#d8383c', 2)),
  ];
  return place(x, y, figure, { scale: height / 70 });
}

/** A balloon centred on (x, y). */
export const balloon = (x: number, y: number, radius: number, colour: Colour): Art =>
  place(
    x,
    y,
    [
      path('M0 22L-4 28H4Z', darker(colour)),
      path('M0 24C-34 4-18-22 0-22S34 4 0 24Z', rounded(colour)),
      ellipse(-8, -9, 3.5, 6, '#ffffff80'),
    ],
    { scale: radius / 20 },
  );
