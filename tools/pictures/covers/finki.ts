import { glow, lettering, linear, place, polygon, rect, sky, times, type Scene } from '../kit';
import { binaryTree, bookRow, broadLeaves, code, mug, note, pot, rubberDuck, wallClock } from '../kit/study';

export const finki: Scene = {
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
