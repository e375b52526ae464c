// Each chapter's ground, and the night that they share.
import { bush, REEDS } from '../../night/nature';
import {
  copies,
  glow,
  prop,
  radiating,
  SHADE,
  tones,
  WOOD,
  type Light,
  type Tones,
} from '../../night/paints';
import { scenesOf } from '../../night/scene';
import type { Ground } from '../../night/step';
import { STAR, WHITE } from '../../pieces';
import { shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { GILT, MINT, VELVET } from './cloths';

export const GREEN = tones('#7cd078', '#3ea064', '#20705a');
export const SLATE = tones('#8ca4cc', '#5c74a4', '#3a4c7c');
export const YEW = tones('#5c8ce0', '#3a5cb4', '#263484');

const post = ({ light, face, dark }: Tones, shine: Light, flame: string): Prop =>
  prop(
    26,
    68,
    shadow(14, SHADE) +
      line('M0-3V-44', dark, 9) +
      line('M-1-3V-44', face, 5) +
      line('M-7-1H7M-6-44H6', light, 4),
    glow(0, -55, 36, shine) + disc(0, -55, 9, flame),
  );

const BOLLARD = post(GILT, 'warm', '#fff6c8');

const mat = ({ face }: Tones): string =>
  box(-24, -30, 48, 60, 6, GILT.dark) +
  box(-21, -27, 42, 53, 4, face) +
  put(0, 0, shape(STAR, GILT.face), { scale: 1.5, turn: 90 });

export const BALE = prop(
  46,
  28,
  shadow(26, SHADE) +
    box(-22, -26, 44, 27, 5, '#d8a040') +
    box(-22, -26, 44, 10, 5, '#ffd878') +
    line('M-10-25V0M10-25V0', VELVET.dark, 2),
);

export const RAILINGS = prop(
  70,
  44,
  band('M-33-18H36', '#1a2448', 38, '2.6 8') +
    line('M-34-8H34M-34-30H34', '#1a2448', 2.6) +
    line('M-32-39H36', SLATE.light, 4.5, '0 10.6'),
);

const GROUNDS: Ground[] = [
  {
    soil: tones('#449c68', '#267052', '#1c5c4c'),
    grain: line('M-4 0-7-6M1 0V-8M5 0 9-5', '#348658', 2) + dots('22,8', '#ffe9b0', 2.6),
    hedge: BALE,
    gatepost: BOLLARD,
  },
  {
    soil: tones('#2890a4', '#136c88', '#0e5874'),
    grain: line('M-18 0q5 4 10 0 5 4 10 0 5 4 10 0', '#2a8ca4', 2.2),
    hedge: REEDS,
    gatepost: BOLLARD,
    brim: (shore) =>
      line(shore, '#6cd0d850', 36) + line(shore, '#b8905c', 19) + put(-2, 2, line(shore, '#e8c88c', 13)),
    threshold: mat(VELVET),
  },
  {
    soil: tones('#b8644c', '#843c44', '#6c2c44'),
    rock: WOOD,
    grain:
      line('M-12 0h5M2 5l4-2M12-4h4', '#a0544c', 2.4) +
      dots('-20,10', VELVET.light, 3) +
      dots('24,8', MINT.face, 3),
    hedge: BALE,
    gatepost: post(VELVET, 'warm', '#fff6c8'),
  },
  {
    soil: tones('#485e90', '#324672', '#28385e'),
    rock: SLATE,
    grain: line('M-16 0h12m9 0h10M-6 8h13', '#3c5282', 6),
    hedge: RAILINGS,
    gatepost: post(SLATE, 'green', MINT.light),
  },
  {
    soil: tones('#5040b0', '#382a8c', '#2a2072'),
    rock: tones('#e8d8f0', '#b8a4dc', '#8470b8'),
    grain: put(0, 0, shape(STAR, '#5a4cc0'), { scale: 0.5 }) + dots('22,9', GILT.light, 2),
    hedge: bush(YEW, GILT.light),
    gatepost: BOLLARD,
  },
];

export const scene = scenesOf(GROUNDS, {
  air: ['#0a1c38', '#0d3d54', '#24507c', '#7c70b0'],
  hills: ['#464c8c', '#303c74'],
  haze: '#8c88d0',
  dusk: '#200c40',
});

/** A road with a runner of `cloth` down its middle. */
export const carpeted = ({ path }: Land, kerb: Tones, cloth: Tones): string =>
  put(0, 6, line(path, SHADE, 60)) +
  put(0, 3, line(path, kerb.dark, 56)) +
  line(path, kerb.light, 55) +
  line(path, cloth.dark, 42) +
  line(path, GILT.face, 35) +
  line(path, cloth.face, 31);

export const starsAlong = (land: Land): string =>
  copies(
    shape(STAR, GILT.face),
    land
      .along(44)
      .map(({ x, y }) => `${x},${y},.8`)
      .join(' '),
  );

/** Bursts round the origin. */
export const firework = (colour: string, shine: Light): string =>
  symbol(
    glow(0, 0, 64, shine),
    radiating(12, line('M0-14V-34', colour, 2.4) + dots('0,-43 7,-26', WHITE, 3)),
  );
