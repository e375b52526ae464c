// The machines of Clockwork Mill.
import { GLASS, type Glass } from '../../../../src/objects/trigame/glass';
import { DOOR, WINDOW } from '../../night/buildings';
import { SMOKE, tuft } from '../../night/nature';
import {
  BRICK,
  copies,
  COPPER,
  DEEP,
  glow,
  LAMPLIGHT,
  METAL,
  prop,
  radiating,
  SHADE,
  STONE,
  WOOD,
  type Tones,
} from '../../night/paints';
import { LANTERN } from '../../night/things';
import { WHITE } from '../../pieces';
import { pattern, shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape, tag } from '../../svg';
import type { Prop } from '../../terrain';
import { pane } from './folk';
import { MEADOW } from './grounds';

const { cyan, violet, yellow, red } = GLASS;

const hoop = (radius: number, colour: string, width: number): string =>
  line(`M0 ${-radius}a${radius} ${radius} 0 1 0 .1 0`, colour, width);

/** 40 from its middle to the tip of a tooth. */
export function gear({ light, face, dark }: Tones): string {
  const wheel = (colour: string): string =>
    radiating(12, shape('M-6-29-4-40H4L6-29Z', colour)) +
    hoop(26, colour, 11) +
    line('M0-24V24M-21-12 21 12M-21 12 21-12', colour, 6);
  return symbol(
    put(3, 2, wheel(dark)) + wheel(face),
    line('M-27 3A27 27 0 0 1 6-26', light, 3) + disc(0, 0, 9, light) + disc(0, 0, 4, dark),
  );
}

const lying = (art: string): string => tag('g', { transform: 'scale(1 .5)' }, art);

export const sunkenGear = (metal: Tones): Prop =>
  prop(
    80,
    68,
    shadow(42, SHADE) + put(0, -30, gear(metal), { turn: 12 }),
    shape('M-42 6Q-34-12-14-8 2-16 18-8 38-10 44 6 0 20-42 6Z', '#1f7868'),
    copies(tuft(MEADOW.face), '-28,0 -4,-4,1.2 26,2 8,10,.8'),
  );

/** The chapter's idea: glass that stops here is turned. */
export const TURNTABLE = prop(
  128,
  84,
  put(0, -22, lying(disc(4, 12, 68, SHADE) + put(0, 0, gear(METAL), { scale: 1.6 }))),
  oval(0, -24, 44, 21, COPPER.dark) + oval(0, -30, 44, 21, COPPER.face),
  line('M-32-26Q-22-14 4-15M-2-20 6-15-2-11M32-34Q28-42 16-45M24-47 15-45 19-39', LAMPLIGHT, 2.6),
  glow(0, -48, 52, 'violet') + put(4, -28, pane(violet), { scale: 1.5 }),
);

const CLOCK = symbol(
  glow(0, 0, 64) + disc(0, 0, 29, METAL.dark) + disc(-1, -1, 27, METAL.face) + disc(0, 0, 22, '#fff4cc'),
  radiating(12, line('M0-19v3', WOOD.face, 2)) + line('M-9-7 0 0 11-13', DEEP, 3) + disc(0, 0, 3, red.face),
);

const WATERWHEEL = symbol(
  put(7, -2, hoop(44, WOOD.dark, 9)),
  radiating(12, line('M0 0V-44', WOOD.face, 3.5) + box(-5, -55, 10, 14, 1, WOOD.light)),
  hoop(43, WOOD.face, 8) + hoop(43, METAL.face, 2) + put(0, 0, gear(METAL), { scale: 0.42 }),
);

const MASONRY = pattern(40, 26, line('M5 6h10M26 19h9', '#fff3', 5) + line('M24 6h7M4 19h8', '#231a4822', 5));

export const MILL = prop(
  250,
  236,
  shape('M-100 4H70L140-14 96-26Z', SHADE),
  copies(gear(COPPER), '-56,-128,.9') + copies(gear(METAL), '-98,-104,.55 66,-128,.7'),
  // The hall.
  box(-100, -62, 190, 62, 0, '#e6bd9c') + box(-100, -22, 190, 22, 0, STONE.face),
  shape('M90 0 108-12V-68L90-62Z', '#8c6c94') +
    line('M-98-22H88M-98-22V-60M-52-22V-60M46-22V-60', WOOD.dark, 3),
  shape('M-110-60-88-108H84L100-60Z', BRICK.face, 2) + shape('M84-108 116-70 100-60Z', BRICK.dark, 2),
  line('M-94-94H88M-100-82H92M-104-70H96', BRICK.dark, 2.4, '11 5') + line('M-88-108H84', BRICK.light, 5),
  copies(WINDOW, '-75,-30') + box(-100, -58, 190, 5, 0, SHADE),
  // The clock tower.
  box(-38, -176, 68, 180, 0, STONE.light) + shape('M30 4 44-6V-182L30-176Z', STONE.dark),
  box(-38, -176, 68, 180, 0, MASONRY) + line('M-40-102H31L45-108', METAL.face, 5),
  shape('M-48-174Q-16-192-2-236 14-196 54-182L36-172Z', COPPER.face, 1.5),
  shape('M-2-236Q14-196 54-182L36-172Q8-194-2-236Z', COPPER.dark, 1) +
    line('M-46-175Q-16-194-3-232', COPPER.light, 3),
  disc(-2, -237, 5, METAL.light) + put(-4, -138, CLOCK),
  put(-4, 3, DOOR, { scale: 1.35 }) + put(-4, -62, WINDOW, { scale: 1.2 }) + copies(LANTERN, '-46,-34,.65'),
  put(96, -32, WATERWHEEL, { turn: 8 }),
  line('M150-14q6 10 5 18M143 0l2 8', cyan.pale, 3),
  line('M62 20h10M84 24h22M120 20h12M140 14h18', cyan.light, 7) + line('M78 12h0M128 10h0M162 2h0', WHITE, 4),
);

const sail = ({ light, face, shade }: Glass): string =>
  shape('M2-22H22L30-90H2Z', face) +
  shape('M2-22H22L2-56ZM2-56H26L2-90Z', light) +
  shape('M22-22 26-56H2Z', shade) +
  line('M0 0V-94M2-22H22L30-90H2M2-56H26', METAL.face, 3);

export const WINDMILL = prop(
  150,
  214,
  shadow(56, SHADE) + glow(0, -124, 110, 'cyan'),
  shape('M-42-2-26-116H26L42-2Q0 10-42-2Z', '#f2d4b0') + shape('M12-116H26L42-2 20 3Z', '#b890a0'),
  shape('M-42-2-39-22Q0-12 39-22L42-2Q0 10-42-2Z', STONE.face),
  shape('M-32-114Q-28-148 0-152 28-148 32-114Z', BRICK.face, 2) +
    shape('M8-151Q28-146 32-114H14Z', BRICK.dark, 1),
  put(-4, 4, DOOR) + put(-3, -50, WINDOW),
  ...[cyan, yellow, violet, red].map((glass, index) => put(0, -124, sail(glass), { turn: 32 + index * 90 })),
  put(0, -124, gear(METAL), { scale: 0.36 }),
);

export const BOILER = prop(
  110,
  100,
  shadow(56, SHADE) + put(-20, -98, SMOKE, { scale: 0.8 }),
  line('M-20-60V-94M10-50H36Q46-50 46-40V-2', METAL.dark, 10) +
    line('M-22-60V-94M10-52H36Q44-52 44-40V-2', METAL.face, 4),
  box(-44, -72, 60, 72, 20, BRICK.dark) +
    box(-44, -72, 48, 72, 20, BRICK.face) +
    line('M-36-48q0-14 10-16', BRICK.light, 4),
  line('M-44-34H16M-28-96h16M39-24h14', METAL.face, 5) +
    disc(-16, -50, 9, METAL.face) +
    disc(-16, -50, 6.5, WHITE),
  line('M-16-50-12-54', red.face, 2) + glow(-16, -14, 44) + box(-29, -24, 26, 17, 4, LAMPLIGHT),
  line('M-22-24V-7M-16-24V-7M-10-24V-7', BRICK.dark, 2) +
    put(30, -66, hoop(8, red.face, 3) + line('M0-8V14M-8 0H8', red.face, 2)),
);

export const WIND_UP_MOUSE = prop(
  70,
  50,
  shadow(30, SHADE) + line('M-26-12q-8 4-9-4t-8-6', METAL.face, 2),
  line('M-6-28V-40', METAL.face, 3) + copies(hoop(5, METAL.light, 3), '-12,-44 0,-44'),
  shape('M-27-7Q-28-33-2-31 18-29 32-9Z', STONE.light, 1) + shape('M-27-7-26-15 28-14 32-9Z', STONE.face, 1),
  disc(12, -29, 8, METAL.face) +
    disc(12, -29, 4.5, METAL.dark) +
    disc(21, -17, 2, DEEP) +
    disc(33, -9, 3, red.face),
  copies(gear(METAL), '-14,-7,.2 14,-6,.17'),
);
