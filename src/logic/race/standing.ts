import { orderOf, type GameSpec } from '../catalogue/GameSpec';
import type { Deal } from '../core/Deal';
import type { GameDefinition, Measure } from '../core/GameDefinition';
import type { Outcome } from '../core/Rules';
import type { Session } from '../core/Session';
import { ranksByTime } from '../records/Rankings';

export type JudgedGame = GameSpec & { definition: Pick<GameDefinition, 'decidedBy'> };

/** All of a finished game that a race compares. */
export interface Tally {
  outcome: Outcome;
  score: number;
  /** The game's own clock or, where that never runs, the unpaused time. */
  ticks: number;
  stars?: number | undefined;
}

export function tallyOf({ rules, save, stars }: Session): Tally {
  const { outcome = 'lost', score, ticksUsed = save.ticks || save.elapsed } = rules;
  return { outcome, score, ticks: ticksUsed, stars };
}

/** What decides between two games with this outcome and the same stars, the weightiest first. */
export function measuresOf(game: JudgedGame, deal: Deal, outcome: Outcome): readonly Measure[] {
  const own = game.definition.decidedBy?.(deal, outcome);
  if (own) return own;
  const order = orderOf(game, deal.mode) ?? game.modes[0].order;
  if (ranksByTime(order, { outcome })) return order === 'time' ? ['time', 'moves'] : ['time'];
  // Losing sooner is no merit.
  return outcome === 'won' ? ['points', 'time'] : ['points'];
}

/** Smaller is better. A time counts in the tenths of a second that are shown. */
function costOf(measure: Measure, { score, ticks }: Tally): number {
  return { points: -score, moves: score, time: Math.floor(ticks / 6) }[measure];
}

/** A sort key: of two games, the one with the smaller number at the first difference is the better. */
export function standingOf(game: JudgedGame, deal: Deal, tally: Tally): number[] {
  const { outcome, stars = 0 } = tally;
  const costs = measuresOf(game, deal, outcome).map((measure) => costOf(measure, tally));
  return [Number(outcome !== 'won'), -stars, ...costs];
}
