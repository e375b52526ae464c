// Museum at Night: the guards' torches find the dinosaur and the mummy, but not the thief.
import { MOON } from '../../night/lights';
import { copies, glow } from '../../night/paints';
import { clipped, gradient, pattern, symbol, type Land } from '../../scenery';
import { box, disc, faded, line, put, shape } from '../../svg';
import { arch, BLUE, dots, INK, prop, TEAL } from '../../taquin/map/paint';
import { CROWN, GEM, PALM, plinth, ROPE, showcase, vase } from './furniture';
import { GILDING } from './materials';
import { framed, portrait, starry } from './paintings';
import {
  ALARMED,
  ARMOUR,
  DINOSAUR,
  MAMMOTH,
  MUMMY,
  NEST,
  PTEROSAUR,
  SARCOPHAGUS,
  STONE_HEAD,
} from './relics';
import { everywhere, layOut, panelledWall, runner } from './room';
import { PEAKED_CAP, raccoon } from './visitors';

const SLABS = pattern(
  120,
  80,
  box(0, 0, 120, 80, 0, '#2c2c6c') +
    shape('M0 0H60V40H0ZM60 40h60V80H60Z', '#34367c') +
    line('M0 0H120M0 40H120M0 80H120', '#22225c', 1.5),
);

const SACK =
  disc(8, -2, 13, '#c8a070') + shape('M4-14 0-22H16L12-14Z', '#c8a070') + put(8, -16, GEM, { scale: 0.4 });
const THIEF = raccoon(['#fff', '#282040', '#181430'], SACK);

const TORCH = put(
  0,
  0,
  shape('M-4 10H4L62 230H-62Z', gradient(0, 230, '#fff8c0f0', '#ffe890a0', '#ffe89048', '#ffe89000')) +
    line('M0-2V10', GILDING[1], 8),
  { turn: -106 },
);
const GUARD = raccoon(BLUE, TORCH, PEAKED_CAP);

const PANE = arch(0, 0, 84, 150);
const casement = (view = ''): string =>
  symbol(
    shape(PANE, '#6860b0', 6),
    shape(PANE, gradient(-150, 0, '#141858', '#4870c8')),
    clipped(PANE, dots('-24,-110 20,-126 28,-70 -14,-50 -30,-76', '#fff', 2.5), view),
    line('M0 0V-150M-42-50H42M-42-104H42', '#6860b0', 4),
  );
const MOONLIGHT = shape('M-40 0H40L110 130H10Z', gradient(0, 130, '#b8d0ff48', '#b8d0ff00'));

function hangings({ shape: frame }: Land): string {
  const eyes = faded(0.55, framed(portrait)) + dots('-9,-3 10,-3', '#fff8a0', 6);
  if (frame === 'tall')
    return (
      copies(casement(), '44,74,.38 280,74,.38 420,74,.38 560,74,.38') +
      copies(MOONLIGHT, '280,92,.5 420,92,.5') +
      copies(eyes, '350,42,.6') +
      put(490, 42, framed(starry), { scale: 0.6, opacity: 0.6 })
    );
  return [
    copies(casement(), '120,196 1080,196 840,196'),
    put(360, 196, casement(put(6, -96, MOON, { scale: 0.7 }))),
    copies(MOONLIGHT, '120,256 360,256 840,256 1080,256'),
    put(600, -14, PTEROSAUR, { scale: 1.1 }),
    put(240, 126, eyes),
    put(960, 126, framed(starry), { opacity: 0.6 }),
  ].join('');
}

const PAW = prop(
  30,
  18,
  copies(dots('0,0', '#7878c8', 7) + dots('5,-4 7,0 5,4', '#7878c8', 3), '-8,-4 10,-13'),
);
const LURKER = prop(30, 16, dots('-5,-8 5,-8', '#fff8a0', 7) + dots('-4,-8 6,-8', INK, 3));

export const night = (land: Land): string =>
  layOut(land, {
    floor: everywhere(land, SLABS),
    wall:
      panelledWall(land, gradient(0, 256, '#201c54', '#40347c'), ['#6860b0', '#341c58', '#281448']) +
      hangings(land),
    gloom: '#080828',
    flat: [
      [prop(0, 0, glow(0, 0, 170, 'warm', 76)), '200,430 440,700,.8', '600,640,1.2 250,420,.8 930,420,.7'],
    ],
    road: runner(land, ['#ffe890', '#7c3880', '#542464'], '#b8884c'),
    standing: [
      [DINOSAUR, '180,440', '580,690,1.1'],
      [GUARD, '376,440,-1 290,710', '370,740,1.15 120,410'],
      [SARCOPHAGUS, '520,700', '310,410'],
      [MUMMY, '440,716,-1', '240,440,-1'],
      [ALARMED, '480,220,.9', '930,420'],
      [THIEF, '360,170,.9', '820,340,.9'],
      [GUARD, '', '1110,740,-1.1'],
      [ARMOUR, '50,210 556,560', '440,300,.8 1110,330,.85'],
      [showcase(CROWN), '50,810,.9', '80,700'],
      [MAMMOTH, '200,890,.85', '920,760,1.15'],
      [STONE_HEAD, '52,610,.9', '220,780,1.1'],
      [NEST, '330,610,.9', '740,700,1.1'],
      [plinth(vase(TEAL)), '565,830,.9', '700,290,.7 1030,320,.75'],
      [LURKER, '80,510 560,400', '150,780 1140,570'],
      [ROPE, '180,464', '580,722,1.2'],
      [PALM, '570,980,.9 570,320,.7', '70,300,.7 760,816'],
    ],
    strewn: [[[PAW], { count: 14 }]],
  });
