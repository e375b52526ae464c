import { alpha, darker, lighter, mix, tones, type Colour } from './colour';
import { leaf } from './plants';
import { shadow } from './props';
import { dice } from './scatter';
import { circle, ellipse, line, linear, path, place, polygon, rect, stroke, times, type Art } from './svg';

const SPINES = ['#d9564a', '#f0b542', '#3f9c94', '#4a72c4', '#f3e3c0', '#8c5cb8', '#e8854a'];
const SYNTAX = ['#ff8cc6', '#6fe0f0', '#ffd866', '#8ee89a', '#d8dcf5'];

/** Lines of coloured code, with their top left corner at (x, y). */
export function code(x: number, y: number, width: number, rows: number, leading: number): Art {
  return times(rows, (row) => {
    const random = dice('code', x, y, row);
    const indent = (2 - Math.abs((row % 5) - 2)) * width * 0.09;
    const word = (width - indent) * random.between(0.2, 0.33);
    return times(3, (index) =>
      rect(
        x + indent + index * word,
        y + row * leading,
        word * random.between(0.65, 0.9),
        leading * 0.48,
        random.pick(SYNTAX),
        leading * 0.24,
      ),
    );
  });
}

/** Books on a shelf, from (x, y) rightwards. Each takes a fifth of `height`. */
export function bookRow(x: number, y: number, books: number, height: number): Art {
  const width = height / 5;
  const first = Math.abs(Math.round(x + y));
  return times(books, (index) => {
    const tall = height * dice('book', x, y, index).between(0.72, 1);
    const colour = SPINES[(first + index * 3) % SPINES.length] ?? '#d9564a';
    return place(x + index * width, y - tall, [
      rect(0, 0, width - 0.5, tall, colour, 1),
      rect(width * 0.68, 0, width * 0.3, tall, darker(colour)),
      rect(0, tall * 0.12, width - 0.5, tall * 0.05, lighter(colour, 0.7)),
      index % 2 === 0 && rect(width * 0.2, tall * 0.32, width * 0.4, tall * 0.36, darker(colour, 0.35), 1),
    ]);
  });
}

export function mug(
  x: number,
  y: number,
  height: number,
  colour: Colour,
  { flip = false, motif }: { flip?: boolean; motif?: Art } = {},
): Art {
  const cup = [
    place(0, 0, stroke('M18-38C40-40 38-10 17-12', darker(colour, 0.1), 6), { flip }),
    path('M-21-46V-8C-21 4 21 4 21-8V-46Z', linear([lighter(colour, 0.3), colour, darker(colour)], [1, 0])),
    ellipse(0, -46, 21, 7, lighter(colour, 0.6)),
    ellipse(0, -45.5, 17.5, 5, '#55301f'),
    place(0, -20, motif),
  ];
  return [shadow(x + height * 0.1, y - 2, height * 1.15), place(x, y, cup, { scale: height / 52 })];
}

export function pot(x: number, y: number, width: number, colour: Colour): Art {
  const body = [
    path('M-18-30L-14-2Q0 3 14-2L18-30Z', linear([lighter(colour), colour, darker(colour)], [1, 0])),
    rect(-18, -27, 36, 3, darker(colour)),
    rect(-20, -34, 40, 8, lighter(colour, 0.12), 2),
  ];
  return [shadow(x, y - 1, width * 1.1), place(x, y, body, { scale: width / 40 })];
}

/** Broad leaves on stalks that spread from (x, y). */
export function broadLeaves(x: number, y: number, height: number, colour: Colour, leaves = 7): Art {
  const fan = [-3, 24, -28, 50, -54, 10, -14].slice(0, leaves).map((turn, index) => {
    const tone = index < 3 ? darker(colour, 0.14) : colour;
    const blade = [
      stroke('M0 0V-50', darker(colour), 2),
      path('M0-46C-24-40-22-78 0-100C22-78 24-40 0-46Z', tone),
      path('M0-46C-24-40-22-78 0-100Z', lighter(tone, 0.1)),
      stroke('M0-46V-90M-10-62L0-54L10-62M-8-76L0-67L8-76', darker(tone, 0.2), 1),
    ];
    return place(0, 0, blade, { turn, scale: 1 - index * 0.06 });
  });
  return place(x, y, fan, { scale: height / 100 });
}

/** A shoot of ivy that hangs from (x, y). */
export function ivy(x: number, y: number, leaves: number, colour: Colour): Art {
  const sway = (index: number): number => x + Math.sin(index * 0.7 + x) * 4;
  return [
    line(times(leaves, (index) => [sway(index), y + index * 9]).flat(), darker(colour), 1.5),
    times(leaves, (index) =>
      leaf(sway(index), y + index * 9, 18, index % 2 ? 125 : -125, index % 3 ? colour : lighter(colour)),
    ),
  ];
}

/** A sticky note or a pinned sheet, centred on (x, y). */
export function note(x: number, y: number, size: number, colour: Colour, content?: Art): Art {
  const sheet = [
    rect(-18, -17, 40, 40, alpha('#161a40', 0.22), 2),
    rect(-20, -20, 40, 40, colour, 1),
    rect(-20, -20, 40, 7, darker(colour, 0.07)),
    content ?? stroke('M-13-5H12M-13 3H7M-13 11H10', darker(colour, 0.55), 2),
  ];
  return place(x, y, sheet, { scale: size / 40, turn: dice('note', x, y).between(-9, 9) });
}

/** A binary tree with its root at the origin, 80 wide and 52 deep. */
export function binaryTree(ink: Colour, node: Colour, leaves = 4): Art {
  const branches = [
    ...[-34, 34, -11, 11].slice(0, leaves).map((x) => [Math.sign(x) * 22, 24, x, 48] as const),
    ...[-22, 22].map((x) => [0, 0, x, 24] as const),
  ];
  return [
    branches.map((branch) => [line(branch, ink, 2.2), circle(branch[2], branch[3], 8, node)]),
    circle(0, 0, 8, node),
  ];
}

export function wallClock(x: number, y: number, radius: number, rim: Colour, hour: number): Art {
  const dial = [
    circle(2, 3, 30, alpha('#161a40', 0.2)),
    circle(0, 0, 30, rim),
    circle(0, 0, 25, '#fffaea'),
    times(12, (index) => place(0, 0, rect(-0.8, -23, 1.6, 4, '#6a6a88'), { turn: index * 30 })),
    place(0, 0, line([0, 0, 0, -15], '#2c2c4c', 5), { turn: hour * 30 }),
    place(0, 0, line([0, 0, 0, -20], '#2c2c4c', 3.5), { turn: (hour % 1) * 360 }),
    circle(0, 0, 3, rim),
  ];
  return place(x, y, dial, { scale: radius / 30 });
}

export function rubberDuck(
  x: number,
  y: number,
  size: number,
  { flip = false, hat }: { flip?: boolean; hat?: Art } = {},
): Art {
  const duck = [
    path('M-24-14Q-24-30-4-28Q14-24 27-34Q32 0 4 0Q-24 2-24-14Z', linear(['#ffdf4a', '#eea520'])),
    path('M-20-40Q-36-42-33-35Q-28-29-18-32Z', '#f2672e'),
    circle(-10, -38, 14, '#ffdf4a'),
    path('M-4-19Q8-22 18-20Q15-6 3-8Q-6-10-4-19Z', '#f0a824'),
    circle(-15, -41, 2.3, '#33263a'),
    ellipse(-7, -47, 4, 2, '#fff6c0'),
    place(-10, -49, hat),
  ];
  return [shadow(x, y - 1, size), place(x, y, duck, { scale: size / 60, flip })];
}

/** A cat curled up asleep, with its head to the left. */
export function sleepingCat(
  x: number,
  y: number,
  width: number,
  coat: Colour,
  { stripes = true, awake = false } = {},
): Art {
  const { light, dark } = tones(coat);
  const marking = darker(mix(coat, '#a03c10', 0.5), 0.25);
  const eye = (left: number): Art =>
    awake
      ? [circle(left, -23, 6.2, '#2c3a30'), circle(left - 1.5, -25, 2, '#ffffff')]
      : stroke(`M${left - 4}-23q4 4 8 0`, '#4a2a26', 1.6);
  const cat = [
    path('M-36 0C-44-62 52-70 54-16Q54 0 38 0Z', linear([light, coat, dark])),
    stripes &&
      path(
        'M-8-48Q2-38-2-24Q10-36 3-50ZM11-50Q20-40 15-26Q29-37 22-48ZM30-45Q36-36 31-26Q44-32 39-40Z',
        marking,
      ),
    stroke('M48-10C50 4 20 2 4-2', dark, 13),
    stroke('M47-12C48 1 20 0 4-4', coat, 9),
    circle(3, -3, 6, '#fff3dc'),
    path('M-57-28L-56-54L-38-40ZM-30-40L-13-53L-12-26Z', coat),
    path('M-53-36L-53-47L-45-40ZM-24-39L-16-46L-16-34Z', '#f0948c'),
    ellipse(-34, -20, 26, 21, dark),
    ellipse(-35, -22, 25, 20, lighter(coat, 0.12)),
    ellipse(-35, -12, 13, 9, '#fff3dc'),
    stroke('M-41-39V-34M-35-41V-33M-29-39V-34', marking, 2.2),
    [-46, -24].map(eye),
    path('M-38-18H-32L-35-14Z', '#d9606a'),
    stroke('M-40-11Q-36-9-35-14Q-34-9-30-11', '#8a5040', 1),
    stroke('M-50-15L-66-18M-50-12L-65-9M-20-15L-6-18M-20-12L-7-10', '#fff3dc', 0.8),
    [-48, -23].map((left) => ellipse(left, -2, 9, 5, '#fff3dc')),
  ];
  return [shadow(x, y, width * 1.05), place(x, y, cat, { scale: width / 116 })];
}

/** The cross on top of Vodno, with its foot at (x, y). */
export function summitCross(x: number, y: number, height: number, colour: Colour): Art {
  const cross = [
    stroke('M-5 0V-100H5V0M-28-76H28V-66H-28Z', colour, 3),
    line(times(11, (index) => [index % 2 ? 5 : -5, -index * 10]).flat(), colour, 2),
    line(times(8, (index) => [-28 + index * 8, index % 2 ? -76 : -66]).flat(), colour, 2),
    polygon([-14, 4, -6, -12, 6, -12, 14, 4], colour),
  ];
  return place(x, y, cross, { scale: height / 100 });
}
