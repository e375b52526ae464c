// What the player made of a rack that has just ended, and what could have been made of it.
import { at } from '../../helpers/at';
import type { Anagram } from '../Anagram';
import type { BankingGame } from '../duel/BankingGame';
import { Duel } from '../duel/Duel';
import { pointsOf } from '../duel/rack';
import type { Vocabulary } from '../duel/Vocabulary';
import type { Hunt } from '../hunt/Hunt';
import { SHORTEST_WORD } from '../letters';
import { RACK_SIZE } from '../state';
import type { Words } from '../Words';
import type { RackAnalysis, ReviewedWord } from './RackReview';

const WORDS_SHOWN = 4;

/** The words played, the player's first, and then the best that are as good. `ranked` has the most points first. */
function withBest(played: ReviewedWord[], ranked: string[], worth: (word: string) => number): ReviewedWord[] {
  const others = [...new Set(ranked)]
    .filter((word) => played.every((each) => each.word !== word) && worth(word) >= at(played, 0).points)
    .map((word): ReviewedWord => ({ word, role: 'best', points: worth(word) }));
  return [...played, ...others].slice(0, WORDS_SHOWN);
}

export function analyseClassic({ state, board, isFinale }: Anagram, words: Words): RackAnalysis {
  const { letters, word: hidden } = state.current;
  const { points, best, verdict } = at(state.scores, state.round - 1);
  const role = verdict === 'valid' || verdict === 'empty' ? 'own' : 'wrong';
  const own: ReviewedWord = { word: at(board, 1), role, points };
  const familiar = words.familiar(letters).filter(({ length }) => !isFinale || length === RACK_SIZE);
  const ranked = hidden ? [hidden, ...familiar] : familiar;
  return {
    letters,
    scored: points,
    possible: best,
    familiar: ranked[0]?.length ?? 0,
    words: withBest([own], ranked, ({ length }) => length),
  };
}

/** A duel is measured against the rivals' vocabulary, as its reveal is. */
export function analyseBanked(
  game: BankingGame,
  words: Words,
  vocabulary: Vocabulary | undefined,
): RackAnalysis {
  const { rack } = game.state.current;
  const { player, best } = at(game.state.results, game.state.round - 1);
  const worth = (word: string): number => pointsOf(word, rack);
  const own: ReviewedWord = { ...player, role: 'own' };
  const rival = game instanceof Duel ? game.result?.rival : undefined;
  const known = (rival && vocabulary?.wordsFor(rack)) ?? words.familiar(rack.letters);
  const ranked = known
    .filter(({ length }) => length >= SHORTEST_WORD)
    .sort((one, other) => worth(other) - worth(one));
  return {
    letters: rack.letters,
    scored: player.points,
    possible: Math.max(best.points, player.points),
    familiar: best.points,
    words: withBest(rival ? [own, { ...rival, role: 'rival' }] : [own], [best.word, ...ranked], worth),
  };
}

/** The longest of the missed words come first. */
export function analyseHunt({ rack, round, missing }: Hunt, entered: ReviewedWord[]): RackAnalysis {
  const missed = missing.toSorted((one, other) => other.length - one.length);
  return {
    letters: rack.letters,
    scored: round.found.length,
    possible: rack.words.length,
    familiar: rack.words.length,
    words: [...entered, ...missed.map((word): ReviewedWord => ({ word, role: 'missed', points: 0 }))],
  };
}
