// The hosts' heads, looking straight at the visitor. Each is about 120 across.
import * as rabbit from '../anagram/rabbit';
import * as firefly from '../maze/host';
import * as raccoon from '../spot/face';
import { line, put } from '../svg';
import { catHead, FUR, laugh } from '../taquin/catHead';
import * as mouse from '../trigame/face';
import { at, brightEye, plump } from './light';

function eyes(apart: number, y: number, scale: number, iris: [string, string], brow: string): string {
  return (
    at([-apart, y, scale], brightEye(iris, 1)) +
    at([apart, y, scale], brightEye(iris, -1)) +
    (brow && rabbit.pair(put(apart, y - 18 * scale, line('M-6-1q7-5 13 2', brow, 2.6))))
  );
}

export const rabbitHead = (ears: 'rest' | 'pleased'): string =>
  plump(
    rabbit.head(
      'rest',
      rabbit.EARS[ears],
      eyes(20, -5, 1.08, ['#5a3ad6', '#5fd8ff'], '#8b7fc0') + put(0, -2, rabbit.smile(1.32)),
    ),
  );

export const RACCOON_EYE = brightEye(['#c2600e', '#ffd23f'], 1);

export const RACCOON_HEAD =
  plump(raccoon.head('won', put(0, 0, RACCOON_EYE, { scale: 1.05 }))) +
  put(-12, -49, plump(raccoon.beret), { turn: -12 });

export const MOUSE_HEAD = plump(
  mouse.head('won', eyes(19, 3, 0.98, ['#1466c8', '#45e6f0'], '') + put(0, -1, mouse.grin(42))),
);

export const FIREFLY_HEAD = plump(
  firefly.head({
    face: eyes(15.5, -4, 1.08, ['#12864a', '#a8f04a'], '#a8401a') + put(0, 1, firefly.grin(16)),
    feeler: [12, -56, 28, -56],
    light: 1,
  }),
);

export const CAT_HEAD = plump(
  catHead('won', eyes(25, -4, 1.25, ['#3aa82a', '#e4f85a'], FUR.deep) + laugh(42)),
);
