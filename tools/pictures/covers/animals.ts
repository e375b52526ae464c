import { blob, cloud, ellipse, hill, prop, sky, stroke, sun, tuft, type Scene } from '../kit';

export const animals: Scene = {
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
