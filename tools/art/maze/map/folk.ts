// Who lives in the garden: the Firefly's family, the four chasers, and their neighbours.
import { bigCoin } from '../../../../src/objects/maze/coin';
import { chasing, type Guise } from '../../../../src/objects/maze/guises';
import { pair } from '../../anagram/rabbit';
import { paperLantern } from '../../night/lights';
import { copies, DEEP, glow, prop, SHADE, WOOD } from '../../night/paints';
import { WHITE } from '../../pieces';
import { shadow, symbol } from '../../scenery';
import { disc, line, oval, put, shape } from '../../svg';
import { dots } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { asSvg } from '../help';
import { BLOOM, GOLD } from './plants';

const GLOWFLY = symbol(
  glow(-12, -14, 34, 'lime'),
  line('M-1-10V-1h3M5-10V-1h3M5-41Q3-50-2-51M12-41Q14-50 20-50', '#c9662a', 2),
  dots('-2,-51 20,-50', GOLD.face, 4.5),
  shape('M-1-24C-26-26-26-48-14-44-6-42-2-32-1-24Z', '#d5f0ffd0'),
  oval(-11, -14, 11, 9, '#e4ff5a') + oval(-12, -15, 7, 5.5, '#fcffd8'),
  oval(1, -17, 7, 9, '#c9662a') + disc(8, -32, 11, '#ffa35c'),
  dots('6,-34 14,-34', WHITE, 6.5) + dots('7,-34 15,-34', DEEP, 3.4),
  line('M7-27q3 3 7 0', '#8a3a14', 1.3),
);

/** Faces right, with its hand at 15,-17. */
export const glowfly = (...has: string[]): Prop =>
  prop(46, 52, shadow(13, SHADE), GLOWFLY, ...has, line('M3-19Q9-14 15-17', '#ffa35c', 3));

export const FLYING = prop(46, 52, put(0, 0, GLOWFLY, { turn: 18 }));

const standing = (art: string): Prop => prop(52, 46, shadow(18, SHADE), put(0, -19, art, { scale: 1.4 }));

export const awake = (guise: Guise): Prop => standing(asSvg(chasing(guise, 0, { x: 1, y: 0 })));

export const SNORE = symbol(line('M0 0h6l-6 7h6M10-14h9l-9 10h9', '#e8f0ff', 2));

export const asleep = ({ body, tone, mouth = [], eye }: Guise): Prop =>
  standing(
    asSvg([...body(tone, -1), ...mouth]) +
      pair(line(`M${eye.x - 3} ${eye.y}q3 3 6 0`, DEEP, 1.4)) +
      put(13, -24, SNORE, { scale: 0.7 }),
  );

export const COIN = symbol(glow(0, 0, 26), asSvg(bigCoin));

export const HOARD = prop(
  70,
  44,
  glow(0, -10, 60),
  shape('M-36 0Q-20-8-12-20 0-30 12-19 22-6 38 0 0 10-36 0Z', GOLD.face),
  line('M-22-2h6M-8-12h6M6-6h7M-4 1h6M20-1h5M4-17h4', GOLD.dark, 2.4),
  copies(COIN, '0,-32,.8 -26,-6,.55 40,0,.45'),
);

export const SNAIL = prop(
  50,
  40,
  shadow(22, SHADE),
  line('M-20-3H12Q19-4 19-18', '#f6e7cc', 7) + line('M17-21 14-31M21-21 25-30', '#f6e7cc', 1.6),
  disc(-4, -17, 15, BLOOM.dark) + disc(-5, -18, 13, BLOOM.face),
  line('M-5-17q4-1 2-5-8-3-9 5 2 10 12 6 7-5 3-14', BLOOM.light, 2) + dots('21,-18', DEEP, 2.4),
);

const SPINES = 'M-22 0-27-8-21-11-23-20-15-20-13-29-5-25 1-31 6-24 14-26 14-17 10 0Z';

export const hedgehog = (...has: string[]): Prop =>
  prop(
    56,
    34,
    shadow(26, SHADE),
    shape(SPINES, '#8a5a48', 1) + line('M-16-8l-3-4M-8-16l-3-4M2-18l-1-5M-4-6l-3-4', WOOD.light, 2),
    shape('M5 0Q1-18 12-17 18-10 28-7 22 2 5 0Z', '#f6d8b0'),
    dots('28,-7', DEEP, 4) + line('M13-9q2 2 5 0', DEEP, 1.4),
    ...has,
  );

export const ORANGE_LANTERN = paperLantern('#ff9142');
export const PINK_LANTERN = paperLantern('#ff6f9a');

export const LANTERN_POLE = prop(
  40,
  78,
  glow(12, 0, 54, 'warm', 22),
  line('M0 0V-62Q0-80 12-77T19-68', WOOD.face, 3.5),
  put(19, -70, ORANGE_LANTERN, { scale: 1.15 }),
);

export const LAMPLIGHTER = glowfly(
  line('M12-10 32-54', WOOD.light, 2),
  put(33, -54, PINK_LANTERN, { scale: 0.8 }),
);
