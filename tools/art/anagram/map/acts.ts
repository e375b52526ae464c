// The circus's performers.
import { DEEP, glow, prop, SHADE, tones } from '../../night/paints';
import { sparkles, STAR, WHITE } from '../../pieces';
import { shadow } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import { AZURE, canopy, FELT, GILT, IVORY, MINT, VELVET } from './cloths';
import { bunny, letterTile, wheel } from './folk';

export const GOLDEN = tones('#ffe070', '#f4b830', '#c8801a');

const HIDE = tones('#c0c4ec', '#989cd4', '#6c6cb0');

export const ELEPHANT = prop(
  110,
  130,
  shadow(28, SHADE) + disc(0, -22, 23, AZURE.face) + put(0, -22, shape(STAR, GILT.light), { scale: 1.7 }),
  line('M-18-66-9-48M20-70 34-62', HIDE.dark, 13) +
    line('M-34-78q-10 2-9 14', HIDE.dark, 2.6) +
    oval(-4, -78, 32, 24, HIDE.face) +
    line('M-4-64 6-49', HIDE.face, 14),
  shape('M-22-99Q-8-106 6-101V-78Q-8-70-22-78Z', VELVET.face) + line('M-22-78Q-8-70 6-78', GILT.face, 3),
  disc(27, -96, 18, HIDE.face) +
    line('M38-92Q58-88 55-114', HIDE.face, 9) +
    oval(13, -95, 12, 16, HIDE.light) +
    oval(13, -94, 7, 10, '#f0b4d0'),
  dots('33,-100', DEEP, 3.6) +
    line('M36-85q5 4 10 2', WHITE, 3) +
    shape('M19-112 24-128 34-112Z', GILT.face, 1),
);

/** The chapter's idea: one of its letters is gold. */
export const JUGGLER = prop(
  100,
  120,
  line('M-3-10V-26', IVORY.light, 3) + wheel(-3, 11) + put(-3, -22, bunny(AZURE).art),
  put(-36, -72, letterTile('T'), { scale: 0.7, turn: -24 }) +
    put(38, -70, letterTile('P'), { scale: 0.7, turn: 20 }),
  glow(0, -106, 44) +
    put(0, -106, letterTile('O', GOLDEN), { turn: 6 }) +
    sparkles(WHITE, [20, -122, 0.7], [-22, -104, 0.5]),
);

export const CANNON = prop(
  140,
  90,
  put(
    -40,
    0,
    shadow(34, SHADE) +
      put(
        0,
        -24,
        box(-30, -13, 66, 26, 12, FELT.face) +
          line('M-14-12V12M34-13V13', GILT.face, 5) +
          line('M-6-7H26', FELT.light, 3),
        { turn: -30 },
      ) +
      wheel(-4, 15),
  ),
  dots('0,-46 12,-44 6,-58 18,-54', IVORY.light, 14) +
    put(26, -58, bunny(VELVET).art, { turn: 62, scale: 0.85 }) +
    sparkles(GILT.light, [30, -38, 0.6]),
);

export const SEAL = prop(
  60,
  96,
  shadow(28, SHADE) +
    shape('M-22 0-17-22H17L22 0Z', MINT.dark, 1) +
    line('M-19-2-10-20 0-2 10-20 19-2', GILT.face, 2) +
    line('M-19-23H19', IVORY.light, 4),
  shape('M-26-38-14-32Q0-38 0-56 2-68 12-72 18-62 15-50 22-26 4-25H-16Z', '#46508c', 1) +
    line('M8-38l12 8', '#2c3468', 5) +
    dots('8,-61', WHITE, 3),
  disc(13, -84, 11, VELVET.light) + line('M13-93q-6 9 0 18', IVORY.light, 4),
);

export const TIGHTROPE = prop(
  170,
  130,
  line('M-80 0V-66M80 0V-66M-88-66h16M72-66h16', IVORY.light, 4) +
    band('M-80 0V-62M80 0V-62', VELVET.face, 4, '7 7') +
    line('M-80-66 0-56 80-66', GILT.light, 1.6),
  put(
    0,
    -56,
    bunny(
      MINT,
      line('M15-21 26-58', IVORY.light, 1.5),
      put(26, -56, canopy(VELVET, IVORY), { scale: 0.2, turn: 16 }),
    ).art,
    { turn: -7 },
  ),
);
