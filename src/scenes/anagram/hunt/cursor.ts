import type { Direction } from '../../../logic/geometry/direction';

/** What a gamepad or the arrows point at: a seat of the wheel, or a shown word. */
export type Cursor = number | string | undefined;

/** Left and right go round the wheel or along the words. Up leads to the words, and down back to the wheel. */
export function stepCursor(
  from: Cursor,
  direction: Direction,
  seats: number,
  words: readonly string[],
): Cursor {
  const firstSeat = seats > 0 ? 0 : undefined;
  const step = direction === 'left' || direction === 'up' ? -1 : 1;
  if (typeof from === 'string') {
    if (direction === 'down' && seats > 0) return 0;
    return words.at((words.indexOf(from) + step) % words.length);
  }
  if (direction === 'up' || seats === 0) return words.at(-1) ?? from ?? firstSeat;
  return from === undefined ? 0 : (from + step + seats) % seats;
}
