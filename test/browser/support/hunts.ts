import { tilesFor } from '../../../src/logic/anagram/hunt/rack';
import { layOutWheel } from '../../../src/objects/anagram/hunt/layout';
import { HUNTS, RACKS } from '../../../tools/levels/anagram/committed';

const sorted = (letters) => [...letters].sort().join('');

/** The words that the hunt in a snapshot asks for. */
export const askedIn = ({ level, board }) =>
  (
    HUNTS.find(({ number }) => number === level)?.level ??
    RACKS.find(({ letters }) => sorted(letters) === sorted(board[0]))
  ).words;

/** Where a word's tiles lie on the wheel. */
export function seatsOf({ board: [ring], areas }, word) {
  const { seats } = layOutWheel(areas[1], ring.length);
  return tilesFor(ring, word).map((seat) => seats[seat]);
}

/** By sliding on a phone, and otherwise by typing. */
export async function enterWords(player, words) {
  for (const word of words) {
    if (player.touch) await player.fingers(seatsOf(await player.snapshot(), word));
    else for (const key of [...word.toLowerCase(), 'Enter']) await player.key(key);
  }
}

/** Clears one rack of the timed hunt, and gives up on the next. */
export async function finishTimedHunt(player) {
  if ((await player.snapshot()).board[1]) await player.press('Clear');
  await enterWords(player, askedIn(await player.snapshot()).slice(-1));
  for (const button of ['Next rack', 'Next', 'Give up', 'Give up']) await player.press(button);
}
