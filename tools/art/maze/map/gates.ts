// The Walled Garden's walls, its gates and their lever.
import { pair } from '../../anagram/rabbit';
import { arch, copies, METAL, prop, SHADE, STONE } from '../../night/paints';
import { sparkles } from '../../pieces';
import { pattern, shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape, tag } from '../../svg';
import { dots } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { COIN, glowfly } from './folk';
import { TURF, WALL } from './grounds';
import { AQUA, BLOOM, GOLD, HEDGE, SCARLET } from './plants';

const BRICKS = pattern(24, 14, line('M0 1H24M0 8H24M4 1V8M16 8v6', '#5c203c50', 1.2));

const brickwork = (d: string): string => shape(d, WALL.face) + shape(d, BRICKS);

const IVY = symbol(
  dots('0,0 11,-2 -9,3 3,10 -6,16 14,8 -4,26', HEDGE.dark, 13),
  dots('-1,-2 10,-4 -10,1 2,9 -6,16', HEDGE.face, 9) + dots('4,2 -8,10 13,6', BLOOM.face, 5),
);

export const WALLS = prop(
  100,
  56,
  box(-50, -4, 104, 12, 4, SHADE) + brickwork('M-50 0V-50H50V0Z'),
  box(-50, -50, 100, 8, 0, SHADE) + line('M-50-52H50', STONE.light, 7) + put(-18, -50, IVY),
);

const leaf = (iron: string): string =>
  line('M-2-2V-70M-10-2V-69M-18-2V-64M-26-2V-54M-26-6H-2M-26-44H-2', iron, 2.4) +
  line('M-14-32a7 7 0 1 0 .1 0', iron, 2);

const gateway = (gates: string): Prop =>
  prop(
    96,
    110,
    shadow(52, SHADE) +
      shape(arch(0, 0, 30, 76), '#1c3c64') +
      box(-30, -22, 60, 22, 0, TURF.light) +
      put(0, -34, COIN, { scale: 0.8 }) +
      gates,
    brickwork('M-46 1V-84Q0-116 46-84V1H30V-46a30 30 0 0 0-60 0V1Z'),
    line('M-32 0V-46a32 32 0 0 1 64 0V0', STONE.light, 6) + line('M-48-84Q0-118 48-84', STONE.light, 7),
    copies(IVY, '-40,-78 44,-30,-.7') + put(0, -88, COIN, { scale: 0.6 }),
  );

export const SHUT_GATE = gateway(pair(leaf(GOLD.face)) + box(-6, -36, 12, 11, 2, GOLD.light));

export const OPEN_GATE = gateway(
  shape('M-12-16H12L34 14H-34Z', '#ffe9a050') +
    pair(tag('g', { transform: 'matrix(.4 -.3 0 1 -18 -8)' }, leaf(AQUA.face))),
);

/** The chapter's idea: one lever works both gates. */
export const LEVER = prop(
  80,
  56,
  put(-22, 0, glowfly().art, { turn: -8 }) + oval(16, 0, 24, 6, SHADE),
  line('M18-8-6-26', STONE.light, 4) + disc(-7, -27, 6, SCARLET.face),
  shape('M2 0a16 16 0 0 1 32 0Z', METAL.face, 1) + dots('10,-6 18,-10 26,-6', METAL.dark, 3.4),
  sparkles(GOLD.light, [30, -30, 0.7]),
);
