// The Rabbit's public, its rivals, and the letters that it has dropped along the way.
import { lettering } from '../../borrowed';
import { WINDOW } from '../../night/buildings';
import { NOTES } from '../../night/lights';
import { DEEP, glow, prop, SHADE, STONE, WOOD, type Tones } from '../../night/paints';
import { sparkles, STAR, WHITE } from '../../pieces';
import { shadow, symbol } from '../../scenery';
import { box, line, oval, put, shape } from '../../svg';
import { dots } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { figure, type Rival } from '../rivals/figure';
import { AZURE, bulbs, FELT, GILT, IVORY, MINT, VELVET } from './cloths';

const HEAD = symbol(
  line('M-3-42-8-59M5-42 8-60', '#f4f0ff', 7) + line('M-4-46-7-57M6-46 8-58', '#ffa9c4', 2.6),
  oval(1, -34, 12, 10.5, '#ddd8f5') + oval(1, -35, 11, 9.5, WHITE),
  dots('0,-36 8,-36', DEEP, 3) + dots('5,-32', '#ff7fa8', 3) + dots('-4,-31', '#ffc4d6', 4.5),
);

/** Faces right, with its paw at 15,-21. What it has is drawn over its head and under its arm. */
export const bunny = (coat: Tones, ...has: string[]): Prop =>
  prop(
    40,
    62,
    shadow(14, SHADE) + dots('-12,-8', WHITE, 9) + line('M-6-1h4M4-1h5', WHITE, 4.5),
    shape('M-10-4Q-10-26 0-27 10-26 10-4 0 0-10-4Z', coat.face) +
      shape('M-10-4Q-10-22-4-26-6-14-3-2Z', coat.dark),
    HEAD,
    ...has,
    line('M1-20Q7-16 13-20', coat.light, 4.5) + dots('15,-21', WHITE, 5.5),
  );

const back = (coat: Tones, fur: string): string =>
  line('M-4-32-7-47M4-32 7-47', fur, 6) +
  oval(0, -11, 11, 12, coat.face) +
  oval(0, -26, 10, 9, fur) +
  dots('0,-6', fur, 8);

/** Seen from behind, on a bench. */
export const AUDIENCE = prop(
  110,
  58,
  shadow(56, SHADE) + line('M-42-10V0M42-10V0', WOOD.dark, 5) + line('M-52-11H52', WOOD.light, 6),
  put(-36, -11, back(AZURE, WHITE)) + put(-12, -11, back(GILT, '#e0b088'), { scale: 0.75 }),
  put(12, -11, back(VELVET, '#c8c0e4'), { turn: 7 }) +
    put(37, -11, back(MINT, WHITE), { scale: 0.85, turn: -8 }),
);

/** 30 across, round the origin. With no letter it is a blank. */
export const letterTile = (letter: string, { light, dark }: Tones = IVORY): string =>
  symbol(
    box(-15, -12, 30, 30, 6, dark),
    box(-15, -15, 30, 29, 6, light),
    letter && lettering(letter, 25, '#2a1f52'),
  );

/** Tiles that dance in a row, and spell `word`. */
export const spelled = (word: string): string =>
  Array.from(word, (letter, index) =>
    put(index * 34 - (word.length - 1) * 17, index % 2 ? -22 : -16, letterTile(letter), {
      turn: index % 2 ? 9 : -8,
    }),
  ).join('');

export const TOP_HAT = symbol(
  shape('M-13-22H13L11 0H-11Z', FELT.face, 1) + line('M-12-16H12', MINT.face, 4),
  oval(0, -22, 20, 5, FELT.light) + oval(0, -22, 12, 2.6, DEEP),
);

/** It waits by the chapter's last level, on a drum, in the limelight. */
export const challenger = (rival: Rival): Prop =>
  prop(
    90,
    126,
    glow(0, -56, 84) + shadow(42, SHADE),
    shape('M-36-20V-4Q0 10 36-4V-20Z', VELVET.face) +
      bulbs('M-30-7Q0 4 31-7') +
      oval(0, -20, 38, 10, GILT.face) +
      oval(0, -22, 35, 8, FELT.light),
    put(0, -16, figure(rival, 'ready'), { scale: 0.43 }),
  );

export const wheel = (x: number, size: number): string =>
  put(
    x,
    -size,
    symbol(
      line('M0-14a14 14 0 1 0 .1 0', GILT.face, 3.4),
      line('M-13 0H13M0-13V13M-9-9 9 9M-9 9 9-9', GILT.dark, 1.8),
      dots('0,0', VELVET.face, 7),
    ),
    { scale: size / 16 },
  );

/** The Rabbit's home on the road. */
export const CARAVAN = prop(
  130,
  104,
  shadow(64, SHADE) + line('M44-22 66-6', WOOD.light, 4) + box(-32, -106, 8, 20, 1, STONE.dark),
  shape('M-46-20-52-78H52L46-20Z', FELT.face, 2) + line('M-46-26H46', GILT.face, 3),
  shape('M-60-74Q0-112 60-74Z', VELVET.face, 3) + bulbs('M-54-72H55'),
  put(-24, -38, WINDOW) +
    put(20, -50, shape(STAR, GILT.face, 1), { scale: 1.4 }) +
    sparkles(MINT.light, [38, -62, 0.5], [2, -38, 0.45]),
  wheel(-28, 18) + wheel(30, 15),
);

const balloon = ({ light, face }: Tones, x: number, y: number): string =>
  line(`M15-21 ${x} ${y}`, IVORY.light, 0.8) + oval(x, y, 10, 12, face) + dots(`${x - 4},${y - 5}`, light, 5);

export const BALLOON_SELLER = bunny(
  GILT,
  balloon(AZURE, 40, -72),
  balloon(MINT, 14, -82),
  balloon(VELVET, 30, -92),
);

export const FIDDLER = bunny(
  FELT,
  line('M8-25 28-33', WOOD.dark, 3) +
    line('M8-24 16-28', '#e08440', 9) +
    line('M8-14 22-42', IVORY.light, 1.2),
  put(30, -48, NOTES, { scale: 0.75 }),
);
