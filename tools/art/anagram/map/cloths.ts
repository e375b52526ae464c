// The tour's colours, and what is made of cloth: curtains, canopies and flags.
import { strung } from '../../night/lights';
import { glow, LAMPLIGHT, prop, SHADE, tones, type Tones } from '../../night/paints';
import { shadow, symbol } from '../../scenery';
import { box, line, put, shape } from '../../svg';
import { band } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { pair } from '../rabbit';

export const VELVET = tones('#f05a7c', '#c42e5a', '#861844');
export const GILT = tones('#fff0a8', '#ffd23f', '#c8921a');
export const MINT = tones('#b4f8d8', '#4be0a0', '#1f9c6a');
export const FELT = tones('#8474e8', '#5040b8', '#2f2482');
export const IVORY = tones('#fff6e0', '#f0dcc0', '#bca0a8');
export const AZURE = tones('#a0ecfa', '#3cb8e0', '#2478b0');

/** A row of bulbs along `d`. */
export const bulbs = (d: string, gap = 12): string =>
  line(d, '#ffdf7e50', 10, `0 ${gap}`) + line(d, '#fff6c8', 4.4, `0 ${gap}`);

/** A lit opening, 100 by 70, with `act` standing on the origin between its curtains. */
export const proscenium = ({ light, face, dark }: Tones, back: string, act: string): string =>
  box(-50, -70, 100, 70, 0, back) +
  shape('M-10-70H10L36 0H-36Z', '#fff6c840') +
  act +
  pair(
    shape('M-51-70H-14Q-18-38-42-26L-36 0H-51Z', face) +
      line('M-26-66Q-30-44-44-32M-45-20V-2', dark, 2.4) +
      line('M-38-66Q-39-50-46-40', light, 2) +
      line('M-50-27h8', GILT.face, 3.4),
  ) +
  line('M-44-68H45', GILT.face, 17, '0 14.6') +
  line('M-44-70H45', dark, 16, '0 14.6');

/** A striped cone, 200 wide and 80 high, with a scalloped hem at the origin. */
export const canopy = (stripe: Tones, ground: Tones): string =>
  symbol(
    line('M-90 3Q0 23 91 3', ground.face, 20, '0 20.1') + line('M-90 3Q0 23 91 3', stripe.dark, 20, '0 40.2'),
    shape('M0-80Q30-26 100 0 0 24-100 0-30-26 0-80Z', ground.light),
    pair(
      shape(
        'M0-80Q30-26 100 0L80 4Q24-26 0-80ZM0-80Q18-24 58 8L34 11Q10-26 0-80ZM0-80 12 12H0Z',
        stripe.face,
      ),
    ),
    shape('M0-80Q30-26 100 0 76 6 46 10 14-26 0-80Z', '#50104028'),
  );

export const pennant = (colour: string): string =>
  symbol(line('M0 0V-26', GILT.dark, 2.4), shape('M1-27Q12-30 26-20 12-18 1-13Z', colour));

export const BUNTING = strung(
  [VELVET, GILT, MINT, IVORY, AZURE, VELVET, GILT].map(({ face }) => shape('M-8 0H8L0 19Z', face)),
);

export const tent = (stripe: Tones): Prop =>
  prop(
    110,
    120,
    shadow(58, SHADE) +
      box(-44, -46, 88, 47, 2, IVORY.face) +
      band('M-44-22H44', stripe.face, 46, '12.6 12.6') +
      box(28, -46, 16, 47, 0, SHADE),
    glow(0, 0, 46, 'warm', 26) + shape('M0-40Q4-14 18 1H-18Q-4-14 0-40Z', LAMPLIGHT),
    put(0, -50, canopy(stripe, IVORY), { scale: 0.55 }) + put(0, -92, pennant(GILT.face)),
  );
