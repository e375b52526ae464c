// A whole scene is too large to send as vectors and blurs as a small bitmap, so each category has a simple drawing.
// A phone shows only the middle 380 of its 900 pixels, so the subject stands there.
import type { Category } from '../../src/logic/spot/picture';
import {
  blob,
  circle,
  cloud,
  ellipse,
  flock,
  flower,
  glow,
  hill,
  lettering,
  linear,
  mountain,
  path,
  pine,
  place,
  polygon,
  prop,
  rect,
  rock,
  sky,
  stroke,
  sun,
  times,
  tuft,
  type Art,
  type Scene,
} from './kit';
import { archway, flag, minaret, streetLamp, townHouse } from './kit/skopje';
import { binaryTree, bookRow, broadLeaves, code, mug, note, pot, rubberDuck, wallClock } from './kit/study';

const glints = (places: [x: number, y: number][]): Art =>
  stroke(places.map(([x, y]) => `M${x} ${y}h46m14 0h16`).join(''), '#ffffff70', 4);

const finki: Scene = {
  light: '#ffe2b0',
  shade: '#241848',
  draw: () => [
    sky(['#5a3f96', '#b0659a']),
    glow(450, 330, 330, '#ffd98a', 0.45),
    rect(0, 470, 900, 130, linear(['#e0a262', '#b06f3e'])),
    rect(0, 470, 900, 8, '#f3c488'),
    rect(315, 124, 270, 84, '#2f62c4', 18),
    lettering('ФИНКИ', 450, 187, 58, '#ffffff'),
    bookRow(60, 220, 8, 96),
    rect(40, 220, 200, 14, '#7a4a30', 4),
    note(150, 335, 120, '#fff3c4', place(0, -8, binaryTree('#44406a', '#e0504a'), { scale: 0.36 })),
    wallClock(750, 190, 62, '#e0504a', 10),
    rect(290, 225, 320, 235, '#2b2a4a', 18),
    rect(304, 239, 292, 205, '#171634', 8),
    code(322, 262, 250, 8, 22),
    polygon([290, 460, 610, 460, 646, 520, 254, 520], '#d5d7ea'),
    rect(254, 518, 392, 12, '#9c9fc0', 6),
    times(3, (row) =>
      times(10, (key) => rect(305 + key * 30 + (key - 5) * row * 2, 468 + row * 15, 24, 10, '#55547c', 3)),
    ),
    broadLeaves(790, 430, 170, '#3fa064', 5),
    pot(790, 510, 100, '#e07a48'),
    mug(690, 545, 72, '#fff3e0'),
    rubberDuck(160, 535, 110),
  ],
};

const nature: Scene = {
  light: '#fff4d0',
  shade: '#143c54',
  draw: () => [
    sky(['#3f97e6', '#d9f2ff'], 380),
    sun(730, 110, 42),
    cloud(170, 130, 170),
    flock(560, 100, 3),
    mountain(190, 380, 480, 210, '#8b93cf', { snow: 0.3 }),
    mountain(730, 380, 480, 190, '#8b93cf', { snow: 0.3 }),
    mountain(450, 380, 560, 268, '#7079c0', { snow: 0.4 }),
    hill([0, 340, 220, 362, 450, 372, 700, 358, 900, 335], '#58ab68'),
    rect(0, 388, 900, 212, linear(['#7fd6e6', '#2389c0'])),
    polygon([270, 388, 630, 388, 450, 510], '#ffffff30'),
    glints([
      [300, 420],
      [520, 445],
      [390, 480],
      [610, 410],
    ]),
    hill([0, 440, 200, 490, 420, 560, 660, 515, 900, 445], '#7cc24e'),
    pine(90, 520, 300),
    pine(205, 535, 200),
    pine(305, 560, 150),
    pine(815, 530, 310),
    pine(700, 550, 190),
    rock(590, 565, 70),
    flower(520, 590, 62, '#ff7aa8'),
  ],
};

const animals: Scene = {
  light: '#ffeeb8',
  shade: '#3c3414',
  draw: () => [
    sky(['#58b7e6', '#ffeab0'], 400),
    sun(760, 110, 40),
    cloud(470, 100, 160),
    hill([0, 350, 250, 315, 560, 350, 900, 310], '#b5c96a'),
    stroke('M760 380V270m0 50-50-70m50 50 56-56', '#7a5238', 14),
    ellipse(760, 238, 135, 30, '#3f8a45'),
    ellipse(745, 214, 88, 26, '#5aa54c'),
    hill([0, 410, 300, 385, 620, 400, 900, 380], '#e6c764', '#cfa244'),
    blob([560, 510, 700, 465, 880, 480, 890, 550, 700, 565], '#4fc0dc'),
    prop('elephant', 450, 480, 340),
    prop('giraffe', 150, 510, 360, { flip: true }),
    prop('swan', 750, 530, 100, { shadow: false }),
    tuft(310, 560, 50, '#7f9f3c'),
    tuft(540, 575, 44, '#7f9f3c'),
  ],
};

const ARCHES = [90, 270, 450, 630, 810];

const skopje: Scene = {
  light: '#fff0cc',
  shade: '#34304c',
  draw: () => [
    sky(['#55b4e0', '#ffeccb'], 360),
    cloud(740, 110, 170),
    hill([0, 300, 220, 262, 450, 232, 680, 262, 900, 290], '#7fb866'),
    flag(450, 165, 62),
    rect(300, 215, 300, 55, '#d9b484'),
    times(12, (index) => rect(303 + index * 25, 204, 15, 14, '#d9b484')),
    [320, 450, 580].map((x) => {
      const top = x === 450 ? 165 : 182;
      return [
        rect(x - 30, top, 60, 270 - top, linear(['#f0d2a2', '#c9a06e'], [1, 0])),
        times(3, (index) => rect(x - 30 + index * 23, top - 12, 14, 14, '#e3c08e')),
        archway(x, top + 50, 16, 30, '#6a4a38'),
      ];
    }),
    minaret(215, 340, 210),
    townHouse(110, 365, 120),
    townHouse(690, 365, 120, '#ffd9c4'),
    townHouse(820, 370, 120),
    rect(0, 440, 900, 160, linear(['#6fd0d0', '#2a94b0'])),
    path(
      `M0 365Q450 290 900 365V500${[...ARCHES]
        .reverse()
        .map((x) => `H${x + 66}V462a66 ${x === 450 ? 92 : 76} 0 0 0-132 0V500`)
        .join('')}H0Z`,
      linear(['#f7e2b8', '#d6b27e']),
    ),
    ARCHES.map((x) => stroke(`M${x + 70} 462a70 ${x === 450 ? 96 : 80} 0 0 0-140 0`, '#c39a64', 8)),
    stroke('M0 365Q450 290 900 365', '#fff3d6', 14),
    [360, 540].map((x) => [streetLamp(x, 325, 64), circle(x, 385, 9, '#c39a64')]),
    glints([
      [130, 540],
      [330, 560],
      [520, 530],
      [700, 555],
    ]),
  ],
};

export const COVERS: Record<Category, Scene> = { finki, nature, animals, skopje };
