// Players of a hunt, through its real rules.
import type { Hunt } from '../../../src/logic/anagram/hunt/Hunt';
import { tilesFor } from '../../../src/logic/anagram/hunt/rack';
import { BLANK } from '../../../src/logic/anagram/letters';
import type { Random } from '../../../src/logic/core/Random';

const LONGEST_SECONDS = 180;
const PRESS_SECONDS = 0.25;
/** It finishes after this long without a word. */
const PATIENCE_SECONDS = 25;
/** Uses in the subtitles. Each try knows only words above a limit between these, and is slower under the second. */
const [RAREST_KNOWN, WELL_KNOWN] = [50, 1000];
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function enter(hunt: Hunt, word: string): void {
  for (const letter of word) hunt.play({ type: 'letter', letter });
  hunt.play({ type: 'submit' });
}

/** A word's chance to come to mind in a second. It falls with the number of ways to lay that many tiles. */
function chanceOf({ rack: { letters } }: Hunt, word: string, uses: number): number {
  const needsBlank = tilesFor(letters, word)?.includes(letters.indexOf(BLANK)) === true;
  const ways = Array.from(word).reduce(
    (product, _, index) => product * (letters.length - index),
    needsBlank ? ALPHABET.length : 1,
  );
  return 0.35 * ways ** -0.35 * Math.sqrt(Math.min(1, uses / WELL_KNOWN));
}

/** Knows only common words, takes no hint, and tires. Returns the seconds that it played. */
export function playFallibly(hunt: Hunt, usesOf: (word: string) => number, random: Random): number {
  const rarest = RAREST_KNOWN * (WELL_KNOWN / RAREST_KNOWN) ** random.fraction();
  let [seconds, lastFind] = [0, 0];
  for (; seconds < LONGEST_SECONDS && seconds - lastFind < PATIENCE_SECONDS && !hunt.outcome; seconds++) {
    const word = hunt.missing.find(
      (each) => usesOf(each) >= rarest && random.fraction() < chanceOf(hunt, each, usesOf(each)),
    );
    if (word === undefined) continue;
    enter(hunt, word);
    lastFind = seconds += (word.length + 1) * PRESS_SECONDS;
  }
  hunt.play({ type: 'finish' });
  return seconds;
}

/** Enters any tiles of an allowed length, four presses a second for three minutes. */
export function playRandomly(hunt: Hunt, random: Random): void {
  const { letters, shortest = 3 } = hunt.rack;
  for (let presses = 0; presses < LONGEST_SECONDS / PRESS_SECONDS && !hunt.outcome;) {
    const tiles = random
      .shuffled(hunt.round.order)
      .slice(0, shortest + random.below(letters.length - shortest + 1));
    for (const tile of tiles) hunt.play({ type: 'pick', tile });
    hunt.play({ type: 'name', letter: random.pick(ALPHABET) });
    hunt.play({ type: 'submit' });
    presses += tiles.length + 1;
  }
  hunt.play({ type: 'finish' });
}
