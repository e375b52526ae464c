// The Firefly races over its hedges to a lantern, with the bat behind it.
import { bat, chasing, owl, type Guise } from '../../../src/objects/maze/guises';
import { mirrored, pair } from '../anagram/rabbit';
import { MOON } from '../maze/card';
import { asSvg } from '../maze/help';
import { arm, leg, wing } from '../maze/host';
import { WHITE } from '../pieces';
import { box, disc, faded, line, oval, put, shape as outline } from '../svg';
import type { Cover, Shape } from './cover';
import { FIREFLY_HEAD } from './faces';
import {
  arranged,
  at,
  bloom,
  downwards,
  FAR,
  glints,
  motes,
  outwards,
  plump,
  rays,
  sky,
  times,
  type Place,
} from './light';
import { LANTERN } from './pieces';

/** From the far side to the near. A dot is a spark. */
const PLAN = [
  '#####################',
  '  #     #   #     #  ',
  '# # ### # # # ### # #',
  '    #     #     #    ',
  '# ### ######### ### #',
  '  #  . .#. . . . .#  ',
  '# # ### # ### ### # #',
  '    #. . . .#. .#    ',
  '### # ### ### # ### #',
  '     . .#. . .#. .   ',
  '####### ##### #######',
  '      . . . . . .    ',
];

const HORIZON = -900;

/** Where a point of the plan is seen, and how wide a cell is there. */
function seen(column: number, row: number): [x: number, y: number, size: number] {
  const size = 3100 / (27 - row);
  return [(column - 12.2) * size, HORIZON + size * 8.7, size];
}

/** A ball of leaves, lit by the Firefly. Many, close together, are a clipped hedge. */
function bush(column: number, row: number): string {
  const [x, y, size] = seen(column, row);
  if (x < -FAR || x > 900) return '';
  const lit = Math.max(0, 1 - Math.hypot(x + 100, y - 330) / 1100);
  const green = (light: number): string =>
    `hsl(${Math.round(175 - 70 * lit)} 72% ${Math.round(light * (1 + lit))}%)`;
  const sway = Math.sin(column * 37 + row * 91);
  const leaves =
    box(-30, -26, 60, 50, 20, green(12)) +
    oval(0, -26, 32 + 3 * sway, 20 + 2 * sway, green(25)) +
    faded(0.25, oval(sway * 16, -30, 8, 4, '#eaffb0') + oval(sway * -14, 8, 8, 5, '#2fb070')) +
    (sway > 0.93 ? disc(6, -34, 6, '#ff9cd0') + disc(6, -34, 2.4, WHITE) : '');
  return at([x, y, size / 100], leaves);
}

const SPARK = bloom(46, '#ffe23f') + disc(0, 0, 12, '#ffe65a') + disc(-2, -2, 7, WHITE);

const HEDGES = times(PLAN.length * 3, (third) => {
  const isHedge = (column: number, row: number): boolean =>
    [Math.floor, Math.ceil].every((round) => PLAN[round(row)]?.[round(column)] === '#');
  const row = third / 3;
  return times(61, (step) => {
    const column = step / 3;
    const [x, y, size] = seen(column, row);
    if (PLAN[row]?.[column] === '.') return at([x, y - size / 10, size / 130], SPARK);
    return (step % 3 === 0 || third % 3 === 0) && isHedge(column, row) ? bush(column, row) : '';
  });
});

const TAIL =
  bloom(84, '#dcff4a') +
  outwards(34, [WHITE, WHITE, '#f8ff8a', '#c4f02a'], (paint) => oval(0, 0, 34, 26, paint)) +
  faded(0.6, line('M8-24q-10 24 0 48M21-19q-8 19 0 38', '#9cc820', 2));

const FIREFLY = [
  put(-30, -16, TAIL, { turn: -44 }),
  put(0, 8, pair(wing(70)).repeat(2), { scale: 1.22 }),
  plump(leg([20, -20, 14, -6]), leg([30, -30, 30, -16])),
  plump(
    mirrored(arm([36, -50, 50, -56])),
    arm([38, -54, 58, -70]),
    oval(0, -44, 20, 23, '#c9582a'),
    oval(3, -41, 12, 16, '#ffdcae'),
  ),
  outline('M0-58q14 2 16 16-13 0-16-16M0-58q-12 0-16 11 13 3 16-11', '#5fd08a'),
  put(0, -98, FIREFLY_HEAD, { turn: -8, scale: 1.15 }),
].join('');

function creature(guise: Guise): string {
  const scowl = pair(line(`M1.2 ${guise.eye.y - 3}l7.4-3.4`, '#3a0a30', 1.7));
  return plump(at([0, 0, 3], asSvg(chasing(guise, -1, { x: 1, y: 0.4 })) + scowl));
}

const CREATURES = [bat, owl].map(creature);

const CHASERS: Record<Shape, Place[]> = {
  icon: [[-315, -310, 2.5, 14]],
  square: [[-380, -260, 2.7, 14]],
  wide: [
    [-315, -365, 2.05, 14],
    [-720, 290, 2.1, 8],
  ],
  tall: [
    [-280, -370, 2.6, 14],
    [350, -480, 1.6, -12],
  ],
};

export const maze: Cover = {
  ink: '#120c48',
  scene: (shape) =>
    [
      put(0, 0, sky(1350, '#58b8f8', '#3a5ce8', '#4028b8', '#281478', '#180c50') + rays(14, '#b8e4ff', 1100)),
      shape === 'wide' ? at([-1110, -390, 2], MOON) : '',
      motes(70, '#fff6c0', '#dcff8a'),
      downwards(['#123a68', '#061c34'], (paint) => box(-FAR, 100, FAR * 2, 900, 0, paint)),
      HEDGES,
      arranged(CREATURES, CHASERS[shape]),
      at([-50, 290, 4.4, 14], FIREFLY),
      at([325, 185, 1.8, 0], LANTERN),
      glints('#dcff4a', [-390, 90, 4], [-330, -30, 2.6]),
    ].join(''),
};
