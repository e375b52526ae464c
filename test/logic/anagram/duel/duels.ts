import { readFileSync } from 'node:fs';
import { Duel } from '../../../../src/logic/anagram/duel/Duel';
import { DuelLevelSchema } from '../../../../src/logic/anagram/duel/level';
import { Vocabulary } from '../../../../src/logic/anagram/duel/Vocabulary';
import { Random } from '../../../../src/logic/core/Random';
import { ALL_LEVELS, readLevel } from '../../../../src/logic/journey/levels';
import { movesOf, SHARP } from '../../../../tools/bench/duelPlayers';
import { words } from '../dictionary';

export const vocabularyText = readFileSync('assets/anagram/rivals.txt', 'utf8');
export const vocabulary = new Vocabulary(vocabularyText);
export const lexicon = { words, vocabulary };

const LEVELS = readFileSync('assets/anagram/levels.json', 'utf8');
export const DUELS = ALL_LEVELS.filter((level) => level % 4 === 0);
export const levelAt = (number) => readLevel(LEVELS, number, DuelLevelSchema);

export const dealDuel = (number, seed = 'seed') =>
  new Duel(Duel.deal(seed, levelAt(number), lexicon), lexicon);

/** The moves with which a player who sees every everyday word finishes this duel. It is left as it was. */
export function winningMoves({ state }) {
  const duel = new Duel(structuredClone(state), lexicon);
  const random = Random.stream(state.seed, 'player');
  const moves = [];
  while (!duel.outcome)
    for (const move of movesOf(duel, SHARP, random, vocabulary)) {
      duel.play(move);
      moves.push(move);
    }
  return moves;
}

/** Any move, and often the next letter of a word that fits, or random play would bank none. */
export function anyDuelMove({ state, board }, random) {
  const word = vocabulary.wordsFor(state.current.rack, 1).find((each) => each.startsWith(board[1]));
  if (word && random.below(2))
    return word === board[1] ? { type: 'bank' } : { type: 'letter', letter: word[board[1].length] };
  return random.pick([
    { type: 'pick', tile: random.below(10) },
    { type: 'letter', letter: random.pick('aeiostQ?') },
    { type: random.pick(['takeBack', 'clear', 'shuffle', 'bank', 'hint', 'done', 'next', 'next']) },
  ]);
}
