import { circle, cloud, hill, linear, path, rect, sky, stroke, times, type Scene } from '../kit';
import { archway, flag, minaret, streetLamp, townHouse } from '../kit/skopje';
import { glints } from './glints';

const ARCHES = [90, 270, 450, 630, 810];

export const skopje: Scene = {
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
