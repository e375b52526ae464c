// The cathedral itself, where the Journey ends.
import { GLASS, LEAD, type Glass } from '../../../../src/objects/trigame/glass';
import { prism } from '../../night/nature';
import { copies, flipped, glow, LAMPLIGHT, METAL, prop, radiating, SHADE, tones } from '../../night/paints';
import { sparkles, WHITE } from '../../pieces';
import { pattern, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';

const { cyan, violet, yellow, red } = GLASS;

export const MARBLE = tones('#ece6ff', '#c0b4f0', '#8674cc');
const ASHLAR = pattern(44, 30, line('M5 7h11M28 22h10', '#fff5', 5) + line('M27 7h7M5 22h8', '#5a3eb01c', 5));

export function pointedArch(half: number, height: number): string {
  const spring = half * 1.5 - height;
  return `M${-half} 0V${spring}Q${-half} ${half / 2 - height} 0 ${-height}Q${half} ${half / 2 - height} ${half} ${spring}V0Z`;
}

export const lancet = (upper: Glass, lower: Glass): string =>
  symbol(
    glow(0, -28, 44, 'cyan'),
    shape(pointedArch(12, 60), MARBLE.dark, 3) + shape(pointedArch(12, 60), upper.face),
    shape('M-12 0V-20H12ZM-12-20V-40H12Z', lower.face) + shape('M-12 0H12V-20ZM0-58-9-42H9Z', upper.light),
    line('M-12 0 12-20H-12L12-40H-12', '#35237e', 1.5),
  );

const petal = ({ light, face }: Glass): string =>
  shape('M0-30Q-17-54 0-75 17-54 0-30Z', LEAD, 1.5) +
  shape('M0-30Q-17-54 0-75Z', light) +
  shape('M0-30Q17-54 0-75Z', face);

const ROSE = symbol(
  disc(0, 2, 88, MARBLE.dark) +
    disc(0, 0, 84, METAL.dark) +
    disc(0, -1, 82, METAL.face) +
    disc(0, 0, 77, violet.dark),
  put(0, 0, radiating(14, shape('M0-56-9-74H9Z', violet.face) + disc(0, -69, 4, red.face)), {
    turn: 180 / 14,
  }),
  radiating(14, petal({ ...cyan, light: cyan.pale })),
  put(
    0,
    0,
    radiating(
      14,
      shape('M0-20Q-12-38 0-52 12-38 0-20Z', yellow.face) + shape('M0-20Q-12-38 0-52Z', yellow.light),
    ),
    { turn: 180 / 14 },
  ),
  disc(0, 0, 27, METAL.face) +
    disc(0, 0, 23, red.shade) +
    shape('M-16 16 16-16A23 23 0 0 0-16 16Z', red.face),
  sparkles(WHITE, [0, 0, 1.5], [-52, -50, 1]),
);

const spire = ({ light, pale, face, dark }: Glass): string =>
  shape('M-32 0 0-112 32 0Z', face) +
  shape('M-32 0 0-112-12 0Z', light) +
  shape('M32 0 0-112 14 0Z', dark) +
  shape('M-12 0-6-56 14 0Z', pale);

const TOWER = symbol(
  shape('M-60 0V-110L-36-150V0Z', MARBLE.dark) + put(-52, -112, prism(violet), { scale: 0.9 }),
  glow(0, -350, 80, 'cyan') + put(0, -308, spire(cyan)),
  box(-36, -310, 72, 310, 0, MARBLE.face) +
    box(-36, -310, 13, 310, 0, MARBLE.light) +
    box(24, -310, 12, 310, 0, MARBLE.dark),
  box(-36, -310, 72, 310, 0, ASHLAR) + copies(prism(violet), '-31,-310,.7 31,-310,.7'),
  line('M-39-306H39M-39-204H39M-39-100H39', MARBLE.dark, 8) +
    line('M-39-309H39M-39-207H39M-39-103H39', METAL.face, 5),
  put(0, -222, lancet(yellow, red), { scale: 1.15 }) + put(0, -120, lancet(cyan, violet), { scale: 1.15 }),
  put(0, -22, lancet(violet, yellow)) +
    box(-41, -10, 82, 12, 2, MARBLE.dark) +
    sparkles(LAMPLIGHT, [0, -424, 1.1]),
);

/** The middle of its rose window is 270 above its feet. */
export const CATHEDRAL = prop(
  380,
  450,
  glow(0, -230, 270, 'violet') + oval(6, 4, 204, 26, SHADE),
  put(0, -352, spire(violet), { scale: 0.85 }),
  shape('M-100 0V-330L0-404 100-330V0Z', MARBLE.face) + shape('M-100 0V-330L0-404 100-330V0Z', ASHLAR),
  line('M-100-328 0-401 100-328', MARBLE.dark, 10) + line('M-100-333 0-406 100-333', METAL.face, 6),
  shape('M0-388 9-376 0-364-9-376Z', red.face),
  line('M-100-166H100', MARBLE.dark, 8) + line('M-100-169H100', METAL.face, 5),
  put(-130, 0, TOWER) + put(130, 0, flipped(TOWER)),
  glow(0, -270, 150, 'cyan') + put(0, -270, ROSE),
  put(-72, -40, lancet(red, yellow)) + put(72, -40, lancet(red, yellow)),
  shape('M-56-76 0-160 56-76V0H-56Z', MARBLE.light) + line('M-56-76 0-160 56-76', METAL.face, 4),
  shape(pointedArch(44, 122), MARBLE.dark) + shape(pointedArch(37, 112), METAL.face),
  shape(pointedArch(31, 104), '#ffb545') +
    shape(pointedArch(22, 88), LAMPLIGHT) +
    shape(pointedArch(12, 66), '#fff8dc'),
  shape('M-31 0V-58L-20-68V-6ZM31 0V-58L20-68V-6Z', red.dark),
  line('M-60 5H60M-70 14H70M-80 23H80', MARBLE.dark, 9) +
    line('M-60 2H60M-70 11H70M-80 20H80', MARBLE.light, 4.5),
  shape('M-22-1H22L30 28H-30Z', red.shade) + glow(0, -20, 100),
);
