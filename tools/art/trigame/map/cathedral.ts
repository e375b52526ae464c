// Crystal Cathedral: a garden of glass, and a queue of mice with the last panes, along a road of stained glass.
import { at } from '../../../../src/logic/helpers/at';
import { GLASS, type Glass } from '../../../../src/objects/trigame/glass';
import { FOUNTAIN } from '../../night/buildings';
import { bellflowers, bush, crystals, FIREFLY, pool, prism, tree, tuft } from '../../night/nature';
import { copies, glow, METAL, prop, SHADE, tones, WOOD } from '../../night/paints';
import { boat, LAMP, LANTERN } from '../../night/things';
import { sparkles, WHITE } from '../../pieces';
import { pattern, shadow, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { CATHEDRAL, lancet, MARBLE, pointedArch } from './facade';
import { CRATE, LANTERN_BEARER, mouse, porter } from './folk';
import { scene } from './grounds';

const { cyan, violet, yellow, red, green } = GLASS;

const BLOSSOM = tones('#ffc4e4', '#e884c4', '#a450ac');
const HEDGE = tones('#6cc4dc', '#3c84bc', '#2c4c98');
const [QUARTZ, AMETHYST, TOPAZ] = [
  crystals(cyan, 'cyan'),
  crystals(violet, 'violet'),
  crystals(yellow, 'warm'),
];

/** The chapter's idea: each waits its turn. */
const QUEUE = prop(
  190,
  60,
  put(62, -8, porter(red, cyan).art) + put(-4, 0, porter(green, violet).art),
  put(-70, 4, porter(yellow, red).art, { scale: 0.85 }),
);

const BELFRY = prop(
  110,
  150,
  shadow(58, SHADE) + glow(0, -74, 70),
  line('M-36-4V-78Q-36-112 0-132 36-112 36-78V-4', MARBLE.dark, 15),
  line('M-39-4V-78Q-39-112-2-133 33-112 33-78V-4', MARBLE.face, 9) +
    line('M-41-8V-78Q-41-112-4-133', MARBLE.light, 3),
  line('M-45-3h18M27-3h18M-44-72h16M28-72h16', METAL.face, 6) + put(0, -134, prism(cyan), { scale: 0.55 }),
  line('M0-124V-104M2-66Q8-40 2-18', '#f5d9ac', 2) + disc(3, -68, 5, METAL.dark),
  shape('M-21-70Q-14-78-14-92A14 14 0 0 1 14-92Q14-78 21-70Z', METAL.face, 1.5) +
    line('M-8-80V-92q0-6 5-8', METAL.light, 3),
  put(-11, 2, mouse(cyan).art),
);

/** A window that stands by itself, and lays its colours on the ground. */
const standingWindow = (upper: Glass, lower: Glass): Prop =>
  prop(
    50,
    96,
    shape('M-14 2H14L34 20H2Z', `${lower.pale}66`) + shape('M2 20H34L40 38Z', `${upper.pale}66`),
    put(5, 0, shape(pointedArch(22, 94), MARBLE.dark)) + shape(pointedArch(22, 94), MARBLE.face),
    put(0, -12, lancet(upper, lower), { scale: 1.15 }) + box(-26, -7, 56, 9, 2, MARBLE.light),
  );

const BALLOON = prop(
  90,
  140,
  glow(0, -88, 80) + line('M-18-54-13-18M18-54 13-18', '#f5d9ac', 1.4),
  shape('M-16-54C-70-96-34-140 0-140S70-96 16-54Z', red.face),
  shape('M-10-54C-42-96-20-140 0-140S42-96 10-54Z', yellow.face) +
    shape('M-4-54C-14-96-8-140 0-140S14-96 4-54Z', cyan.face),
  line('M-30-108q4-16 16-22', '#fffa', 3) +
    line('M-17-54H17', METAL.dark, 4) +
    put(0, -8, mouse(green).art, { scale: 0.75 }),
  box(-16, -19, 32, 19, 4, WOOD.face) + line('M-16-18H16', WOOD.light, 4) + copies(LANTERN, '22,-8,.5'),
);

const SWAN = prop(
  44,
  40,
  oval(0, 0, 26, 4, '#c6f7ff55') +
    line('M12-6Q20-14 13-24T22-32', WHITE, 5) +
    shape('M23-35 31-29 22-29Z', yellow.shade),
  shape('M-24-16 16-8 12 0H-12Z', cyan.light, 1) +
    shape('M-16-26 8-8-8-3Z', WHITE) +
    shape('M-16-26-8-3-14-8Z', cyan.pale),
);

const COURT = prop(
  400,
  100,
  oval(0, -34, 200, 62, '#35237e') + oval(0, -40, 200, 62, MARBLE.dark) + oval(0, -40, 190, 56, '#6a56bc'),
  oval(0, -40, 190, 56, pattern(48, 24, shape('M0 12 24 0 48 12 24 24Z', '#7e6acc'))),
);

const PANES = pattern(
  72,
  72,
  shape('M0 0H36L0 36ZM72 36V72H36Z', cyan.face) +
    shape('M36 0V36H0ZM36 36H72L36 72Z', violet.face) +
    shape('M36 0H72V36Z', yellow.face) +
    shape('M36 0 72 36H36Z', cyan.pale) +
    shape('M0 36H36V72Z', red.pale) +
    shape('M0 36 36 72H0Z', violet.pale) +
    line('M0 0H72V72H0ZM36 0V72M0 36H72M36 0 0 36 36 72 72 36Z', '#43309a', 2.4),
);

const stainedGlass = (path: string): string =>
  line(path, '#d9a0ff1c', 86) +
  put(0, 5, line(path, METAL.dark, 52)) +
  line(path, METAL.face, 52) +
  line(path, '#43309a', 45) +
  line(path, PANES, 42);

const FAR_SPIRES =
  shape('M-40 20-34-20-24-34-18-10-10-56 0-72 10-54 14-14 26-40 34-26 40 20Z', '#6c5cc0') +
  shape('M0-72 10-54 14 20H2ZM26-40 34-26 40 20H26Z', '#5448a8');

/** In the tall picture the last levels are on the building: a balcony, and then steps up to the rose window. */
function ascent({ stops }: Land): string {
  const [balcony, rose] = [at(stops, 6), at(stops, 7)];
  const steps = [cyan, violet, red, yellow].map(({ light, dark }, index) => {
    const [x, y] = [balcony.x + 40 + index * 17, balcony.y - 6 + ((rose.y - balcony.y) * index) / 7];
    return box(x - 20, y, 44, 15, 3, dark) + box(x - 20, y - 3, 44, 9, 3, light);
  });
  const ledge =
    shape('M-44 22Q-30 56 0 70 30 56 44 22Z', MARBLE.dark) +
    oval(0, 22, 54, 22, METAL.dark) +
    oval(0, 17, 54, 22, METAL.face);
  return put(balcony.x, balcony.y, ledge + oval(0, 17, 47, 17, cyan.pale)) + steps.reverse().join('');
}

export const cathedral = (land: Land): string =>
  scene(land, 4, {
    heavens:
      sparkles(WHITE, [420, 60, 0.9], [830, 120, 0.7]) +
      line('M130 70 220 36', '#fff6', 2) +
      disc(130, 70, 2.6, WHITE),
    peaks: '180,228,.9 380,230,.7',
    distance: copies(FAR_SPIRES, '90,246,.8 290,244,-1 470,250,.7 690,252,-.6 800,244'),
    fringe: [tree(BLOSSOM, cyan), bush(HEDGE, WHITE), AMETHYST],
    flat: [
      [COURT, '400,505,1.05', '1025,452,.9'],
      [pool(MARBLE, tones('#c6f7ff', '#3c8cdc', '#2c5cb8'), MARBLE), '140,735,.85', '870,760,1.1'],
    ],
    road: stainedGlass(land.path),
    standing: [
      [CATHEDRAL, '400,450', '1025,385,.84'],
      [BELFRY, '85,275,.95', '470,470,1.15'],
      [QUEUE, '400,865', '745,610,1.1'],
      [LANTERN_BEARER, '300,478,.85 505,480,-.85', '1150,430,-.9'],
      [BALLOON, '160,190,.75', '330,215,.85'],
      [boat(LANTERN_BEARER), '180,705,.85', '930,715'],
      [SWAN, '85,695,.9', '790,712 830,735,.65'],
      [FOUNTAIN, '545,610,.8', '200,640,1.1'],
      [standingWindow(cyan, yellow), '310,690,.85', '360,385,.9 1120,620'],
      [standingWindow(red, violet), '45,560,.9', '290,345,.75 1040,630,.9'],
      [CRATE, '280,865,.85', '740,500,.9'],
      [LAMP, '250,640,.85 545,770,-.9 50,880,.9', '190,520,.9 560,350,.85 640,560,.9 985,600,-.9'],
      [QUARTZ, '570,870,1.4 20,420,1.1', '400,760,1.7 700,300,.8 1170,760,1.8'],
      [AMETHYST, '535,880,.9 190,290', '350,770,1.1 770,470,.9 1110,780,1.2'],
      [tree(BLOSSOM, cyan), '20,150,1 25,650,.8 590,720,.9', '210,320,.7 100,780,1.3 560,310,.6 1185,540'],
    ],
    wild: [
      [[tree(BLOSSOM, cyan), tree(HEDGE, yellow)], { count: 5, scale: [0.65, 0.95], crowding: 0.4 }],
      [
        [QUARTZ, AMETHYST, TOPAZ, bush(HEDGE, WHITE), bush(BLOSSOM, WHITE)],
        { count: 10, scale: [0.5, 0.85] },
      ],
      [[bellflowers(cyan, violet.shade), bellflowers(yellow, violet.shade), tuft('#6a52c6')], { count: 22 }],
      [[FIREFLY], { count: 14 }],
    ],
    air: land.shape === 'tall' ? ascent(land) : '',
  });
