// The Rabbit on its stage, between the curtains.
import { palette, tones } from '../../../src/palette';
import { lettering } from '../borrowed';
import { band, cardOf, FAR, glow } from '../card';
import { tile } from '../pieces';
import { faded, line, oval, put, shape } from '../svg';
import { host } from './host';

const STAGE = [
  band('#0f4a56'),
  put(0, -120, glow(170, tones.mint.face, 0.2)),
  faded(0.14, shape('M-14-420H14L92-30H-92Z', '#eafff4')),
  band('#7f4426', -34),
  band('#a8622f', -34, 4),
  line(`M-${FAR}-17H${FAR}`, '#69361e', 1.5),
  faded(0.25, oval(0, -16, 112, 13, '#ffd9a0')),
].join('');

const MAGIC = Array.from('MAGIC', (letter, index) => {
  const fromMiddle = index - 2;
  const face = tile(tones.cream, lettering(letter, 28, palette.ground));
  return put(fromMiddle * 42, -(fromMiddle ** 2) * 2, face, { turn: -fromMiddle * 4 });
}).join('');

export const CURTAIN = [
  shape('M0 0H84Q70 84 14 122 30 180 30 236L0 240Z', '#b82a55'),
  line('M20 0Q20 80 3 120M44 0Q40 80 7 120M66 0Q56 80 11 120M4 126 5 236M10 126Q18 180 18 235', '#8a1a40', 5),
  line('M32 0Q30 70 12 104M77 0Q66 70 26 106M16 140Q24 190 25 230', '#de4a72', 2.5),
  line('M-2 126Q8 126 17 119', tones.yellow.face, 6),
].join('');

export const card = cardOf({
  tall: STAGE + put(-2, -26, host('rest'), { scale: 0.75 }) + put(0, -23, MAGIC, { scale: 0.86 }),
  wide: STAGE + put(0, 2, host('rest'), { scale: 0.6 }) + put(0, -18, MAGIC, { scale: 0.76 }),
  side: CURTAIN,
});
