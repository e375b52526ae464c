import { tones } from '../../palette';
import { disc, glint, oval, type Drawing } from './drawing';

export const coin: Drawing = [
  disc(0, 0, 5.6, '#ffd23f1f'),
  disc(0, 0.6, 3.7, tones.yellow.edge),
  disc(0, -0.2, 3.5, tones.yellow.face),
  oval(-1.1, -1.3, 1.4, 0.9, '#fff6c8', -45),
];

/** Large enough to show its face. */
export const bigCoin: Drawing = [
  disc(0.8, 1.2, 12, tones.yellow.edge),
  disc(0, 0, 12, tones.yellow.face),
  disc(0, 0, 8.6, '#eeb022'),
  glint(0, 0, 8, '#fff6c8'),
];
