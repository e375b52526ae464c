import { Random } from '../../../src/logic/core/Random';
import { at } from '../../../src/logic/helpers/at';
import { tones } from '../../../src/palette';
import { sparkle, WHITE } from '../pieces';
import { box, disc, line, put, svg } from '../svg';

const SIDE = 600;
const SCRAPS = 84;
const COLOURS = [tones.pink, tones.mint, tones.yellow, tones.cyan, tones.violet, tones.cream, tones.red];

const KINDS: ((colour: string) => string)[] = [
  (colour) => box(-6, -3, 12, 6, 2, colour),
  (colour) => disc(0, 0, 3, colour),
  (colour) => box(-5, -3, 9, 5, 1, colour),
  (colour) => line('M-10 0q5-7 10 0t10 0', colour, 3),
  () => sparkle(WHITE),
];

const random = Random.stream('confetti', 'places');

/** On a sunflower's spiral, which spreads them evenly with no rows, and leaves the middle to the board. */
function scrap(_: unknown, index: number): string {
  const angle = index * 2.4;
  const distance = SIDE * (0.26 + 0.4 * Math.sqrt(index / SCRAPS));
  const piece = at(KINDS, index % KINDS.length)(at(COLOURS, index % COLOURS.length).face);
  const place = (share: number): number => Math.round(SIDE / 2 + share * distance);
  return put(place(Math.cos(angle)), place(Math.sin(angle)), piece, {
    turn: random.pick([20, 55, 80, 125, 160]),
  });
}

export const confetti = svg(SIDE, SIDE, ...Array.from({ length: SCRAPS }, scrap));
