import type { Progress } from '../core/GameDefinition';
import type { Replay } from '../core/Replay';
import type { Anagram } from './Anagram';
import { BankingGame } from './duel/BankingGame';
import type { DuelMove } from './duel/moves';
import { PICKS } from './duel/picking';
import { Hunt } from './hunt/Hunt';
import { LevelHunt } from './hunt/LevelHunt';

type Racer = Anagram | BankingGame | Hunt;

function pointsByRack(game: Racer): number[] {
  if (game instanceof Hunt) return [];
  const rounds = game instanceof BankingGame ? game.state.results.map(({ player }) => player) : game.scores;
  return rounds.map(({ points }) => points);
}

/**
 * Points are a word's length, so they count only on the racks that the `player` has finished too.
 * A hunt's blanks show their lengths from the start.
 */
export function progress(game: Racer, player: Racer): Progress {
  if (game instanceof LevelHunt) return { count: game.score, of: game.most };
  if (game instanceof Hunt) return { count: game.score };
  const shown = pointsByRack(game).slice(0, pointsByRack(player).length);
  return { count: shown.reduce((sum, points) => sum + points, 0) };
}

/** The moves with which a duel's rack was picked. Nothing else is allowed between a round's start and its last pick. */
export function picksIn({ log }: Replay, round: number): DuelMove[] {
  const moves = log.map(([, move]) => move).filter((move) => typeof move === 'object') as DuelMove[];
  const start = moves.flatMap(({ type }, index) => (type === 'next' ? index + 1 : []))[round - 1];
  return start === undefined ? [] : moves.slice(start, start + PICKS);
}
