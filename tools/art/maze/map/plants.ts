// The garden's colours, and what grows in more than one part of it.
import { bush } from '../../night/nature';
import { copies, glow, prop, SHADE, tones, type Light, type Tones } from '../../night/paints';
import { shadow, symbol } from '../../scenery';
import { line, oval, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';

export const HEDGE = tones('#4fc080', '#259460', '#14604a');
export const SHRUB = tones('#2f8f80', '#1a6468', '#10404e');
export const BLOOM = tones('#ffd0e8', '#ff8cc6', '#c2478c');
export const LILAC = tones('#ded0ff', '#b79cff', '#7455d6');
export const GOLD = tones('#fff6c8', '#ffd23f', '#c8921a');
export const SCARLET = tones('#ff8a94', '#f0435c', '#b02448');
export const AQUA = tones('#c6f7ff', '#45d6f0', '#1c8fb0');

export const toadstool = ({ light, face, dark }: Tones, shine?: Light): Prop =>
  prop(
    70,
    64,
    shine ? glow(0, -36, 76, shine) : '',
    shadow(20, SHADE),
    shape('M-7-38H7Q6-12 13-1 0 4-13-1-6-12-7-38Z', '#f6e7cc') +
      shape('M-7-38H7Q6-12 13-1L4 1Q5-20-7-26Z', '#cbb0ac'),
    oval(0, -36, 33, 7, dark) + shape('M-36-38Q-32-64 0-64T36-38Q0-30-36-38Z', face),
    line('M-27-48Q-22-58-8-60', light, 3),
    dots('-18,-43 4,-54 22,-45', '#fff6e0', 8) + dots('1,-41 -10,-52', '#fff6e0', 4.5),
  );

export const foxgloves = ({ light, face }: Tones): Prop =>
  prop(
    34,
    58,
    copies(
      line('M0 0V-56', HEDGE.face, 2) +
        shape('M0 0Q-14-2-13-16-2-12 0 0 2-12 12-13 12-2 0 0Z', HEDGE.face) +
        line('M-2-26l-4 4M2-30l4 4M-2-35l-3 3M2-39l3 3', face, 5.5) +
        line('M-1-44l-2 2M1-48l2 2M0-53v-2', light, 4),
      '-7,-1 9,2,-.72',
    ),
  );

export const fern = (colour: string): Prop => {
  const fronds = 'M0 0Q-8-18-24-17M0 0Q-2-22-11-32M0 0Q3-22 12-30M0 0Q10-15 25-13';
  return prop(50, 32, band(fronds, colour, 8, '2.4 1.6'), line(fronds, colour, 1.4));
};

export const DAISIES = prop(
  30,
  14,
  copies(
    dots('0,-3 3,-1 2,3 -2,3 -3,-1', '#eef2ff', 4) + dots('0,0', GOLD.face, 3.4),
    '-10,-4 2,-10,.8 11,-2,.9',
  ),
);

export const CYPRESS = prop(
  40,
  104,
  shadow(20, SHADE),
  shape('M0-106Q24-56 17-14 0 8-17-14-24-56 0-106Z', SHRUB.dark),
  shape('M0-106Q10-56 2-6-12-4-17-14-24-56 0-106Z', SHRUB.face),
  line('M-5-78l-3 9M-11-52l-1 9M-3-58v7M-8-30v8', SHRUB.light, 3),
);

/** A clipped hedge that follows `d`. */
export function hedgerow(d: string, width: number): string {
  return [
    put(3, width * 0.7, line(d, SHADE, width + 3)),
    put(0, width / 2, line(d, HEDGE.dark, width)),
    line(d, HEDGE.face, width) + line(d, HEDGE.face, width + 4, `0 ${width * 0.7}`),
    put(-1, -2, line(d, HEDGE.light, width * 0.36, '0 9 2 13')),
  ].join('');
}

export const ROSES = bush(HEDGE, BLOOM.face);
export const SPARK = prop(14, 14, glow(0, -7, 13, 'lime'), dots('0,-7', '#f4ff9a', 3.6));

/** Tree tops along the horizon. */
export const FAR_TREES = symbol(
  dots('-70,4 -34,-8 4,2 62,0 96,8', '#1d4478', 56),
  shape('M24 20Q20-36 34-62 50-34 46 20Z', '#1d4478'),
);
