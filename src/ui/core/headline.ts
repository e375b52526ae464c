import { ranksByTime, type Result } from '../../logic/records/Rankings';
import { orderOf } from '../../logic/catalogue/GameSpec';
import type { Strings } from '../../text/en';
import type { GameInfo } from './GameInfo';

/** The one figure that a result is judged by: "0:19.4" or "34 points". */
export function headline(
  text: Strings,
  game: GameInfo,
  mode: string,
  result: Pick<Result, 'outcome' | 'score' | 'ticks'>,
): string {
  const order = orderOf(game, mode) ?? game.modes[0].order;
  return ranksByTime(order, result) ? text.format.duration(result.ticks) : text.points(result.score);
}
