import { palette, tones } from '../../palette';
import { bigCoin, coin } from './coin';
import { disc, glint, halo, line, oval, shape, type Drawing } from './drawing';
import type { MazeLook } from './MazeLook';
import { paintBand } from './walls';

const FLOOR = '#0a0724';

/** A tube's bands from the outside in: each one's thickness, and its colours from the maze's top to its bottom. */
export const NEON: [thickness: number, ...colours: string[]][] = [
  [0.98, '#230b3c', '#150f44', '#0a1840'],
  [0.82, '#641878', '#382398', '#0e4490'],
  [0.66, '#ff9ce6', '#c4b0ff', '#7ff4ff'],
  [0.48, '#a82aa8', '#5a3ce0', '#1680d0'],
  [0.34, '#33104f', '#1e1560', '#0c2458'],
];

function muncher(stride: number, death: number): Drawing {
  if (death === 1) return [glint(0, 0, 9, tones.yellow.face)];
  const mouth = death > 0 ? 0.6 + death * (Math.PI - 0.6) : 0.08 + stride * 0.72;
  const pie = (radius: number, colour: string): Drawing[number] => {
    const [x, y] = [radius * Math.cos(mouth), radius * Math.sin(mouth)];
    return shape(
      `M${3 * death - 3} 0L${x} ${y}A${radius} ${radius} 0 ${x > 0 ? 1 : 0} 1 ${x} ${-y}Z`,
      colour,
    );
  };
  const face = [oval(-6.5, -7, 3.2, 1.5, '#fff6c8', -48), oval(0.5, -7.4, 1.9, 2.3, FLOOR)];
  return [
    ...halo(23, '#ffd23f12'),
    pie(13.8, '#f0a51e'),
    pie(12.4, tones.yellow.face),
    ...(death > 0 ? [] : face),
  ];
}

/** Neon tubes on the screen of an arcade cabinet. */
export const classicLook: MazeLook = {
  id: 'classic',
  floor: FLOOR,
  paintWalls(context, maze) {
    for (const [thickness, ...colours] of NEON) {
      const fill = context.createLinearGradient(0, 0, 0, maze.height);
      colours.forEach((colour, index) => fill.addColorStop(index / 2, colour));
      paintBand(context, maze, thickness, fill);
    }
  },
  gate: [line('M-13 0H13', '#ffd23f40', 7), line('M-13 0H13', '#ffe98a', 2.4)],
  water: { face: '#0f5a70', edge: '#2ee6d0' },
  earth: { face: '#4a3aa8', edge: '#271c6c' },
  coin,
  token: [...halo(19, '#ffe9c01f'), disc(0, 0, 7.6, '#ffd9a0'), disc(-0.6, -0.6, 6.4, '#fff')],
  bonus: [
    ...halo(20, '#4be0a01f'),
    shape('M-7-9H7L12-2 0 12-12-2Z', tones.mint.edge),
    shape('M-7-9H7L12-2H5L0 12-5-2H-12Z', tones.mint.face),
    glint(-4, -5, 5, palette.text),
  ],
  hero: muncher,
  climb: 90,
  tumble: 0,
  garlands: [tones.yellow, tones.mint, tones.cream].map(({ face }) => [
    ...halo(11, `${face}24`),
    glint(0, 0, 9, face),
  ]),
  rising: bigCoin,
  falling: [shape('M-3-3h6v6h-6Z', tones.violet.face), shape('M4-10h4v4h-4Z', tones.cyan.face)],
};
