import type { Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import { tones } from '../../palette';
import type { Board } from '../Board';
import { burst } from '../effects';
import { springCards } from './springCards';

const SPARKS_FROM = 5;
/** From this many letters a word is a feat. */
export const LONG_WORD = 7;
const CARDS_A_LETTER = 12;

/** The longer the word, the bigger its moment: sparks along it, and then more and more cards from the hat. */
export function acclaim(board: Board, letters: readonly Area[], hat: Point): void {
  if (letters.length < SPARKS_FROM) return;
  for (const { x, y, width, height } of letters)
    burst(
      board,
      { x: x + width / 2, y: y + height / 2 },
      height * letters.length * 0.17,
      tones.yellow.face,
      letters.length - 2,
    );
  const cards = (letters.length - LONG_WORD + 1) * CARDS_A_LETTER;
  if (cards > 0) springCards(board, hat, Math.round((letters[0]?.height ?? 0) * 0.62), cards);
}
