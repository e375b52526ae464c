// What the stage says about a game: on the plaque, on the showbill and in the Rabbit's bubble.
import type { Anagram } from '../../logic/anagram/Anagram';
import type { RoundResult } from '../../logic/anagram/moves';
import { at } from '../../logic/helpers/at';
import type { Report } from '../../objects/anagram/Showbill';
import { TILE_TONES } from '../../objects/anagram/letterArt';
import { tones, type Tone } from '../../palette';
import type { AnagramWords } from '../../text/anagram/en';

const BEST_WORDS_SHOWN = 3;
const BETWEEN_WORDS = '  ·  ';

export const spelled = (letters = ''): string => letters.split('').join(' ');

export const bestPossible = ({ scores }: Anagram): number => scores.reduce((sum, { best }) => sum + best, 0);

/** No game is lost, but the house applauds only a last word that scores, or half of the possible points. */
export function earnsApplause(game: Anagram): boolean {
  return game.verdict === 'valid' || (game.score > 0 && game.score * 2 >= bestPossible(game));
}

export function plaque(game: Anagram, words: AnagramWords, isWatched = false): [words: string, tone: Tone] {
  const { verdict, submitted, isFinale, round, answer } = game;
  if (verdict === 'valid') return [words.verdicts.valid, TILE_TONES.right];
  if (verdict && (submitted || verdict !== 'empty'))
    return [words.verdicts[verdict], submitted ? TILE_TONES.wrong : TILE_TONES.rack];
  if (isFinale) return [words.finalRound, tones.yellow];
  return [round === 1 && answer.length === 0 && !isWatched ? words.prompt : '', tones.yellow];
}

export function report(result: RoundResult, { longestWord }: Anagram, words: AnagramWords): Report {
  const { points, best, bestWords, word } = result;
  const score = words.outOf(points, best);
  // The last round has the one word, which leaves a line for the player's own best.
  if (word)
    return { score, heading: words.wordWas, word, footnote: longestWord && words.yourBest(longestWord) };
  const [first = '', ...others] = bestWords.slice(0, BEST_WORDS_SHOWN);
  const heading = best > first.length ? words.rareBest(best) : words.bestWords;
  return { score, heading, word: first, footnote: others.join(BETWEEN_WORDS) };
}

/** Every word of the reveal, the best first. */
export function wordsShown({ result, board }: Anagram): string[] {
  if (!result) return [];
  const best = result.word ? [result.word] : result.bestWords.slice(0, BEST_WORDS_SHOWN);
  return result.verdict === 'valid' ? [...best, board[1] ?? ''] : best;
}

/** The same for a screen reader. */
export function spokenReport({ score, heading, word, footnote }: Report): string {
  return `${score}. ${heading}: ${[word, ...footnote.split(BETWEEN_WORDS)].filter(Boolean).join(', ')}.`;
}

/** It tells nothing of an answer until that is submitted. */
export function patter({ scores, round }: Anagram, { patter: lines }: AnagramWords): string {
  const score = scores[round - 1];
  if (!score) return at(lines.rounds, round - 1);
  if (score.points === 0) return lines.nothing;
  return score.points === score.best ? lines.best : lines.scored;
}
