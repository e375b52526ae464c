import {
  circle,
  ellipse,
  linear,
  path,
  place,
  polygon,
  rect,
  shadow,
  sky,
  stroke,
  times,
  type Scene,
} from '../kit';
import { broadLeaves, mug, pot, sleepingCat, wallClock } from '../kit/study';

export const home: Scene = {
  light: '#ffe2b0',
  shade: '#3a1c30',
  draw: () => [
    sky(['#e8935a', '#fbd590']),
    times(15, (index) => rect(index * 60 + 16, 0, 28, 470, '#ffffff16')),
    rect(296, 62, 308, 288, '#fff6e4', 14),
    rect(312, 78, 276, 256, linear(['#58b7e6', '#e6f6e0'])),
    circle(520, 140, 30, '#fff6cf'),
    path('M312 270Q400 215 480 262T588 250V334H312Z', '#7cc26a'),
    stroke('M450 78V334M312 196H588', '#fff6e4', 12),
    [false, true].map((flip) =>
      place(
        450,
        52,
        [
          path('M-190 0H-80Q-90 130-160 190Q-140 250-146 310H-190Z', '#d2444a'),
          stroke('M-160 6Q-156 120-176 184M-122 6Q-128 120-168 184', '#a82e42', 7),
          rect(-194, 182, 42, 14, '#ffd166', 7),
        ],
        { flip },
      ),
    ),
    rect(240, 42, 420, 14, '#7a4a30', 7),
    wallClock(780, 160, 60, '#2f8c8c', 4),
    rect(40, 220, 180, 14, '#7a4a30', 4),
    ['#d2444a', '#f0b030', '#6a4a9c'].map((jam, index) => [
      rect(52 + index * 55, 160, 46, 60, jam, 10),
      rect(54 + index * 55, 148, 42, 16, '#fff6e4', 4),
      circle(75 + index * 55, 192, 12, '#fff6e4'),
    ]),
    broadLeaves(800, 420, 160, '#3f9a5c', 5),
    pot(800, 490, 90, '#2f8c8c'),
    rect(0, 460, 900, 140, linear(['#3fa0a0', '#227078'])),
    times(10, (index) =>
      polygon(
        [index * 90 + 22, 460, index * 90 + 67, 460, index * 116 - 36, 600, index * 116 - 94, 600],
        '#ffffff28',
      ),
    ),
    [480, 535].map((y) => rect(0, y, 900, y / 18, '#ffffff28')),
    sleepingCat(460, 520, 330, '#f09a3c'),
    mug(700, 560, 84, '#fff3e0'),
    shadow(150, 535, 170),
    stroke('M92 440C20 420 30 510 90 505', '#b83444', 14),
    path('M200 500Q250 490 262 425L240 425Q230 460 205 460Z', '#b83444'),
    path('M105 535C50 480 85 405 150 405S250 480 195 535Z', linear(['#f0685a', '#b83444'], [1, 0])),
    ellipse(150, 410, 38, 10, '#fff3e0'),
    circle(150, 394, 11, '#fff3e0'),
    [120, 150, 180].map((x) => circle(x, x === 150 ? 490 : 462, 11, '#fff3e0')),
  ],
};
