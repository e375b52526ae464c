import { at } from '../helpers/at';
import { Countdown } from '../core/Countdown';
import { Random } from '../core/Random';
import { LetterDraw } from './LetterDraw';
import { RACK_SIZE, ROUNDS, type RoundState } from './state';
import type { Words } from './Words';

const ROUND_SECONDS = 30;
/** Bounded because some racks, such as nine As, have no other order. */
const SHUFFLE_ATTEMPTS = 100;
const TILE_IDS = Array.from({ length: RACK_SIZE }, (_, id) => id);

export function spell(letters: string, tiles: readonly number[]): string {
  return tiles.map((id) => at(letters, id)).join('');
}

/** An order that reads differently, spells nothing offensive and does not solve round 5. */
export function rearranged(
  { letters, rack, word }: Pick<RoundState, 'letters' | 'rack' | 'word'>,
  random: Random,
  words: Words,
): number[] {
  for (let attempt = 0; attempt < SHUFFLE_ATTEMPTS; attempt++) {
    const order = random.shuffled(rack);
    const reading = spell(letters, order);
    const solved = word !== null && words.solvesFinale(reading);
    if (reading !== spell(letters, rack) && !solved && !words.spellsOffence(reading)) return order;
  }
  return rack;
}

function dealLetters(seed: string, round: number, words: Words): Pick<RoundState, 'letters' | 'word'> {
  const random = Random.stream(seed, `anagram letters ${round}`);
  if (round === ROUNDS) {
    const word = random.pick(words.finaleWords);
    return { letters: spell(word, rearranged({ letters: word, rack: TILE_IDS, word }, random, words)), word };
  }
  const draw = new LetterDraw(random, words);
  draw.automatic();
  return { letters: draw.letters, word: null };
}

interface RoundDeal {
  seed: string;
  round: number;
  timed: boolean;
  /** The player's own letters, which keep their order. */
  letters?: string | undefined;
}

export function dealRound({ seed, round, timed, letters }: RoundDeal, words: Words): RoundState {
  return {
    ...(letters === undefined ? dealLetters(seed, round, words) : { letters, word: null }),
    rack: [...TILE_IDS],
    answer: [],
    countdown: timed ? Countdown.of(ROUND_SECONDS) : null,
    shuffles: Random.stream(seed, `anagram shuffles ${round}`).state,
  };
}
