import { alpha, darker, lighter, tones, type Colour } from './colour';
import { lettering } from './lettering';
import { shadow } from './props';
import { dice, type Area } from './scatter';
import {
  circle,
  clip,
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
} from './svg';

export const IRON = '#2d2c42';
export const TILES = tones('#cf5f3c');

/** A round-headed opening with the middle of its sill at (x, y). */
export const archway = (x: number, y: number, width: number, height: number, fill: Paint): string =>
  path(`M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`, fill);

/** Lighter and darker blocks in courses, to lay over a wall. */
export function masonry([left, top, width, height]: Area, block: number, colour: Colour): Art {
  const random = dice('masonry', left, top);
  const course = block * 0.5;
  return times(Math.floor(height / course), (row) =>
    times(Math.floor(width / block - (row % 2) / 2), (column) => {
      const tone = random.pick([lighter(colour, 0.25), darker(colour, 0.12), '', '']);
      return (
        tone &&
        rect(left + (column + (row % 2) / 2) * block, top + row * course, block - 1, course - 1, tone, 1)
      );
    }),
  );
}

/** The Macedonian flag on a pole. */
export function flag(x: number, y: number, height: number, { flip = false } = {}): Art {
  const cloth = path('M0-98Q18-104 36-98T72-98V-60Q54-54 36-60T0-60Z', '#d8232a');
  const sunburst = [
    [0, 62, 90, 118, 180, 242, 270, 298].map((turn) =>
      place(36, -79, polygon([0, 0, -7, -46, 7, -46], '#ffe033'), { turn }),
    ),
    circle(36, -79, 8, '#d8232a'),
    circle(36, -79, 6.5, '#ffe033'),
  ];
  const fold = rect(40, -110, 16, 60, alpha(IRON, 0.1));
  return place(x, y, [cloth, clip(cloth, [sunburst, fold]), line([0, 0, 0, -101], '#6b6474', 2.6)], {
    scale: height / 100,
    flip,
  });
}

interface BusOptions {
  flip?: boolean;
  route?: string;
  glass?: Colour;
}

/** One of the city's red double-deckers, facing right. */
export function doubleDecker(x: number, y: number, length: number, options: BusOptions = {}): Art {
  const { flip = false, route = '22', glass = '#cdeaf2' } = options;
  const red = tones('#d92b2b');
  const pane = (left: number, top: number, rider: boolean): Art => [
    rect(left, top, 25, 21, glass, 4),
    rider && [
      archway(left + 12, top + 21, 15, 8, '#3d5590'),
      circle(left + 12, top + 9, 5.5, '#5a3825'),
      circle(left + 13.5, top + 10.5, 4.4, '#eab58c'),
    ],
  ];
  const body = [
    path(
      'M-100-12V-96Q-100-112-84-112H76Q93-112 95-96L97-42Q106-40 106-30V-12Z',
      linear([red.light, [0.2, red.base], [0.75, red.base], red.dark]),
    ),
    line([-86, -108, 76, -108], lighter(red.base, 0.45), 3),
    times(6, (index) => pane(-92 + index * 31, -99, index % 3 !== 1)),
    rect(-100, -72, 196, 6, '#ffeec4'),
    times(4, (index) => pane(-92 + index * 31, -60, index % 2 === 1)),
    rect(33, -60, 27, 46, IRON, 3),
    [36, 48].map((left) => rect(left, -57, 9, 34, glass, 2)),
    pane(66, -60, true),
    place(-5, -20, lettering(route, 0, 0, 16, '#ffeec4'), { flip }),
    circle(103, -28, 4, '#fff2a8'),
    [-62, 80].map((axle) => [
      archway(axle, -12, 36, 21, darker(red.base, 0.55)),
      circle(axle, -13, 14, IRON),
      circle(axle, -13, 7, '#c9c6cc'),
      circle(axle, -13, 2.5, IRON),
    ]),
  ];
  return [shadow(x, y, length * 1.15), place(x, y, body, { scale: length / 200, flip })];
}

/** A cast-iron lamp with up to three lanterns. */
export function streetLamp(
  x: number,
  y: number,
  height: number,
  lanterns = 1,
  glass: Colour = '#ffeeb0',
): Art {
  const lantern = (left: number, foot: number): Art =>
    place(left, foot, [
      polygon([-4, 0, -7, -13, 7, -13, 4, 0], IRON),
      polygon([-2.8, -1.5, -5.2, -12, 5.2, -12, 2.8, -1.5], glass),
      path('M-8.5-12.5Q-3-16 0-22Q3-16 8.5-12.5Z', IRON),
    ]);
  const arms = times(lanterns - 1, (index) =>
    place(0, 0, [stroke('M0-66Q6-56 13-60T16-68', IRON, 1.8), lantern(16, -67)], { flip: index === 1 }),
  );
  const post = [
    path('M-6 0V-4L-3.5-7L-3-22L-1.6-26L-1.2-80H1.2L1.6-26L3-22L3.5-7L6-4V0Z', IRON),
    circle(0, -52, 2.6, IRON),
  ];
  return place(x, y, [post, arms, lantern(0, -79)], { scale: height / 100 });
}

/** An old town house, whose upper floor juts out under a hipped roof. */
export function townHouse(x: number, y: number, width: number, wall: Colour = '#fff0d6', windows = 3): Art {
  const body = [
    rect(-25, -20, 52, 20, darker(wall, 0.2)),
    archway(-10, 0, 10, 15, '#6a4232'),
    rect(6, -14, 10, 8, '#6a4232'),
    rect(-29, -42, 46, 23, wall),
    rect(17, -42, 13, 23, darker(wall, 0.16)),
    times(windows, (index) => [
      rect(-25 + index * 14, -37, 10, 14, '#6a4232'),
      rect(-23.5 + index * 14, -35.5, 7, 5, '#9cc0d0'),
    ]),
    rect(-29, -20, 59, 2, '#6a4232'),
    rect(-14, -60, 5, 10, darker(wall, 0.1)),
    polygon([-36, -41, -14, -55, 12, -55, 37, -41], TILES.base),
    polygon([20, -41, 12, -55, 37, -41], TILES.dark),
    line([-35, -41, 20, -41], TILES.light, 1.5),
  ];
  return place(x, y, body, { scale: width / 60 });
}

export function dome(x: number, y: number, radius: number, colour: Colour = '#8f9db4'): Art {
  const shell = [
    line([0, -18, 0, -26], '#c99a3c', 1.4),
    path('M-20 0A20 19 0 0 1 20 0Z', linear([lighter(colour, 0.4), colour, darker(colour, 0.25)], [1, 0])),
    stroke('M0-19Q-12-14-12 0M0-19Q-4-12-4 0M0-19Q4-12 4 0M0-19Q12-14 12 0', alpha(darker(colour), 0.5), 0.6),
    rect(-21, -1, 42, 2, darker(colour)),
  ];
  return place(x, y, shell, { scale: radius / 20 });
}

export function minaret(x: number, y: number, height: number): Art {
  const stone = linear(['#fffaf0', '#f2e2c8', '#bfb0ac'], [1, 0]);
  const shaft = [
    path('M-5 0V-18L-3.4-24V-60L-6-64V-69H-2.8V-81H2.8V-69H6V-64L3.4-60V-24L5-18V0Z', stone),
    rect(-6, -65, 12, 1.2, '#a8968c'),
    archway(0, -69, 2.4, 6, '#6a5a60'),
    polygon([-3.8, -81, 0, -102, 3.8, -81], '#66738f'),
  ];
  return place(x, y, shaft, { scale: height / 100 });
}

/** A single-domed mosque behind a three-domed porch, as Mustafa Pasha's is. */
export function mosque(x: number, y: number, width: number): Art {
  const body = [
    rect(-34, -48, 68, 48, '#ecd6b0'),
    rect(20, -48, 14, 48, '#cdb496'),
    times(5, (row) => rect(-34, -44 + row * 6, 68, 1.2, alpha(TILES.base, 0.35))),
    rect(-28, -59, 56, 11, '#e2c9a4'),
    [-18, -6, 6, 18].map((left) => archway(left, -50, 4, 7, '#6a5a60')),
    dome(0, -59, 28),
    rect(-36, -50, 72, 2.5, '#7d88a0'),
    [-24, 0, 24].map((left) => [
      dome(left, -23, 11),
      rect(left - 13, -23, 26, 23, '#fff4de'),
      archway(left, 0, 17, 19, '#7a6668'),
    ]),
  ];
  return place(x, y, body, { scale: width / 76 });
}

/** A long red pepper that hangs from its stalk at (x, y). */
export function pepper(x: number, y: number, length: number, turn: number, colour: Colour = '#dc2f26'): Art {
  const pod = [
    path('M-3.4 2Q0 0 3.4 2Q5 14-2 23Q-2 12-3.4 2Z', colour),
    stroke('M-1.5 4Q0 8 0 12', lighter(colour, 0.45), 1.1),
    stroke('M0 1.5V-1L1-2.5', '#3f7a34', 1.5),
  ];
  return place(x, y, pod, { scale: length / 20, turn });
}

/** Peppers threaded on a string to dry. */
export function pepperString(x: number, y: number, rows: number, size = 16): Art {
  return [
    line([x, y, x, y + size], '#6a4232', 1.4),
    times(rows, (row) =>
      [42, -42, row % 2 ? 12 : -12].map((turn, order) =>
        pepper(
          x,
          y + size * (0.4 + row * 0.5),
          size,
          turn + ((row * 7) % 12) - 6,
          order === 2 ? '#e23a28' : '#ae2024',
        ),
      ),
    ).reverse(),
  ];
}

export function pepperCrate(x: number, y: number, width: number, colour: Colour | false = '#dc2f26'): Art {
  const heap = (shade: Colour): Art =>
    times(15, (index) => {
      const along = ((index * 7) % 15) - 7;
      return pepper(
        along * 2.9,
        -37 + Math.abs(along) * 1.1 + index * 0.6,
        18,
        (along < 0 ? -1 : 1) * (20 + ((index * 53) % 60)),
        index < 6 ? darker(shade) : shade,
      );
    });
  const crate = [
    rect(-24, -22, 48, 22, '#6e452c'),
    colour && heap(colour),
    [-18, -8].map((top) => rect(-25, top, 50, 8, '#dcaa68', 1)),
    [-25, 20].map((left) => rect(left, -22, 5, 22, '#b9834a')),
  ];
  return [shadow(x, y, width * 1.2), place(x, y, crate, { scale: width / 50 })];
}

export function pigeon(x: number, y: number, size: number, flip = false, colour: Colour = '#7f88a8'): Art {
  const body = [
    stroke('M0-5V0H3M4-5V0H7', '#d8604a', 1.2),
    path('M-16-9L-4-14Q3-15 5-21Q10-26 13-20Q12-17 13-12Q11-3 0-4Z', colour),
    path('M-13-10Q-2-17 6-12Q3-5-13-10Z', darker(colour, 0.3)),
    stroke('M6-16Q9-14 12-16', '#4fae9a', 2),
    polygon([12.5, -22, 17, -19.5, 12.5, -19], '#f2b04a'),
    circle(10.3, -21, 0.9, IRON),
  ];
  return [shadow(x, y, size * 0.7), place(x, y, body, { scale: size / 32, flip })];
}
