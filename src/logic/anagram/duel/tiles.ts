// Moves a round's tiles between the table and the shelf.
import type { CountdownState } from '../../core/Countdown';
import { Random } from '../../core/Random';
import { at } from '../../helpers/at';
import type { Tile } from '../moves';
import { rearranged } from '../rounds';
import type { Words } from '../Words';
import type { DuelAnswer } from './moves';
import { ALPHABET, BLANK } from '../letters';
import type { Rack } from './rack';
import type { BankingRound } from './state';

/** A round before its first move. */
export function laidOut(rack: Rack, best: string, countdown: CountdownState, shuffles: Random): BankingRound {
  const order = Array.from(rack.letters, (_, id) => id);
  const untouched = { answer: [], blankAs: null, banked: '', misses: 0, hinted: 0 };
  return { rack, order, ...untouched, best, countdown, shuffles: shuffles.state };
}

export function tilesOf({ rack, order, answer }: BankingRound): Tile[] {
  return order.map((id) => ({ id, letter: at(rack.letters, id), used: answer.includes(id) }));
}

export function pick({ order, answer }: BankingRound, tile: number): DuelAnswer {
  if (!order.includes(tile) || answer.includes(tile)) return { refused: 'noSuchTile' };
  answer.push(tile);
  return [{ type: 'picked' }];
}

/** A letter that is not free takes the blank. */
export function typeLetter(round: BankingRound, letter: string): DuelAnswer {
  const free = tilesOf(round).filter(({ used }) => !used);
  const tile = free.find((each) => each.letter === letter) ?? free.find((each) => each.letter === BLANK);
  if (!tile || !ALPHABET.includes(letter)) return { refused: 'noSuchTile' };
  if (tile.letter === BLANK) round.blankAs = letter;
  return pick(round, tile.id);
}

/** Keeps the answer up to `end`, as `slice` counts. */
export function takeBack(round: BankingRound, end: number): DuelAnswer {
  if (round.answer.length === 0) return { refused: 'answerEmpty' };
  round.answer = round.answer.slice(0, end);
  if (!round.answer.includes(round.rack.letters.indexOf(BLANK))) round.blankAs = null;
  return [{ type: 'takenBack' }];
}

export function shuffle(round: BankingRound, words: Words): DuelAnswer {
  const table = { letters: round.rack.letters, rack: round.order, word: null };
  round.order = rearranged(table, new Random(round.shuffles), words);
  return [{ type: 'shuffled' }];
}
