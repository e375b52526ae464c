// Players for Anagram's duels. They go through the real rules, and know only what the screen shows.
import type { BankingGame } from '../../src/logic/anagram/duel/BankingGame';
import type { Duel } from '../../src/logic/anagram/duel/Duel';
import { findWord, type Skill } from '../../src/logic/anagram/duel/findWord';
import type { DuelMove } from '../../src/logic/anagram/duel/moves';
import { EVERYDAY_BANDS, type Vocabulary } from '../../src/logic/anagram/duel/Vocabulary';
import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import type { Random } from '../../src/logic/core/Random';

/** Sees every everyday word, and knows no other. */
export const SHARP: Skill = { bands: EVERYDAY_BANDS, eye: 100 };
/** Knows the 3,500 commonest words, and overlooks most long ones. */
export const FALLIBLE: Skill = { bands: 2, eye: 62 };

/** The next few moves of someone with this skill, who picks a rack's letters by chance. */
export function movesOf(duel: BankingGame, skill: Skill, random: Random, vocabulary: Vocabulary): DuelMove[] {
  const { rack } = duel.state.current;
  const [offer = ''] = duel.board;
  if (duel.phase === 'picking') return [{ type: 'pick', tile: random.below(offer.length) }];
  if (duel.phase !== 'playing') return [{ type: 'next' }];
  const word = findWord(rack, skill, random, vocabulary);
  return [...Array.from(word, (letter): DuelMove => ({ type: 'letter', letter })), { type: 'done' }];
}

export function playOut<Game extends BankingGame>(
  duel: Game,
  skill: Skill,
  random: Random,
  vocabulary: Vocabulary,
): Game {
  while (!duel.outcome) for (const move of movesOf(duel, skill, random, vocabulary)) duel.play(move);
  return duel;
}

const PRESSES_PER_SECOND = 6;

/** Taps free tiles by chance and banks what comes of it, until each round's clock ends. */
export function mash(duel: Duel, random: Random): Duel {
  const press = (move: DuelMove): void => {
    duel.play(move);
    for (let tick = 0; tick < TICKS_PER_SECOND / PRESSES_PER_SECOND; tick++) duel.tick();
  };
  while (!duel.outcome) {
    const { order, offer } = duel.state.current;
    if (duel.phase === 'picking') press({ type: 'pick', tile: random.below(offer.length) });
    else if (duel.phase !== 'playing') press({ type: 'next' });
    else {
      for (const tile of random.shuffled(order).slice(0, 3 + random.below(4))) press({ type: 'pick', tile });
      press({ type: 'bank' });
    }
  }
  return duel;
}
