import {
  cloud,
  darker,
  flock,
  lighter,
  linear,
  mountain,
  path,
  place,
  polygon,
  rect,
  rock,
  sky,
  stroke,
  sun,
  type Art,
  type Colour,
  type Scene,
} from '../kit';
import { glints } from './glints';

const ENVELOPE = 'C-40 110-128 60-128-20A128 122 0 0 1 128-20C128 60 40 110 32 140Z';

const balloon = (x: number, y: number, scale: number, colour: Colour): Art =>
  place(
    x,
    y,
    [
      stroke('M-28 138L-22 180M28 138L22 180', '#6a4630', 4),
      path(`M-32 140${ENVELOPE}`, linear([lighter(colour), colour, darker(colour)], [1, 0])),
      path('M-20 140C-30 90-140-90 0-142C140-90 30 90 20 140Z', '#fff3dc'),
      path('M-7 140C-12 90-56-90 0-142C56-90 12 90 7 140Z', colour),
      rect(-35, 132, 70, 13, '#ffc93c', 6),
      rect(-27, 176, 54, 40, '#b97a44', 8),
      rect(-31, 172, 62, 11, '#8a5632', 5),
    ],
    { scale },
  );

export const travel: Scene = {
  light: '#fff0cc',
  shade: '#1c3060',
  draw: () => [
    sky(['#4a8fe0', '#9fd8f0', '#ffdcb0'], 430),
    sun(250, 370, 36),
    cloud(150, 140, 190),
    cloud(680, 290, 140),
    flock(200, 220, 3),
    mountain(90, 430, 340, 130, '#9a94d0', { snow: 0.3 }),
    rect(0, 425, 900, 175, linear(['#6fd0e0', '#1f74b8'])),
    glints([
      [210, 450],
      [60, 500],
      [400, 480],
      [500, 550],
    ]),
    path('M580 600Q620 500 690 460Q780 410 900 430V600Z', linear(['#8acb5c', '#3f8a55'])),
    polygon([752, 460, 818, 460, 804, 280, 766, 280], '#fff6e4'),
    path('M755 424H815L812 386H758ZM761 348H809L806 312H764Z', '#e0484a'),
    rect(768, 246, 34, 34, '#ffe27a'),
    path('M758 248L785 218L812 248ZM754 276H816V286H754Z', '#34406c'),
    rock(660, 570, 80),
    path('M262 530V400Q210 470 200 530ZM272 530V420Q330 470 338 530Z', '#fffaf0'),
    path('M186 538H352Q336 574 310 574H220Q196 566 186 538Z', '#34406c'),
    balloon(760, 100, 0.36, '#2fa090'),
    balloon(450, 205, 1.08, '#e8484a'),
  ],
};
