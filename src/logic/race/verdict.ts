import type { Deal } from '../core/Deal';
import type { GameDefinition, Measure } from '../core/GameDefinition';
import type { Session } from '../core/Session';
import { measuresOf, standingOf, tallyOf, type JudgedGame, type Tally } from './standing';

/** One player's finished game, as a race shows it. */
export interface Side extends Tally {
  helped?: boolean | undefined;
  /** Known only where the moves are. */
  help?: { hints: number; undos: number } | undefined;
}

export interface Verdict {
  winner: 'mine' | 'theirs';
  by: 'outcome' | 'stars' | 'hints' | Measure;
  /** For a time, in tenths of a second. */
  margin: number;
}

export function sideOf(definition: GameDefinition, session: Session): Side {
  const moves = session.replay?.log.map(([, move]) => move);
  const undos = moves?.filter((move) => move === 'undo').length ?? 0;
  const isHint = (move: unknown): boolean =>
    move === 'hint' || (move !== 'undo' && definition.isHelp?.(move) === true);
  const help = moves && { hints: moves.filter(isHint).length, undos };
  return { ...tallyOf(session), helped: session.save.helped, help };
}

/** Where hints cost no star and time decides, a solver would win every race. */
export const forbidsHints = ({ outcome, stars }: Tally, measures: readonly Measure[]): boolean =>
  outcome === 'won' && stars === undefined && measures[0] === 'time';

export const tookHints = ({ help, helped = false }: Side): boolean => (help ? help.hints > 0 : helped);

/** Undefined for a draw. */
export function judge(game: JudgedGame, deal: Deal, mine: Side, theirs: Side): Verdict | undefined {
  const measures = measuresOf(game, deal, mine.outcome);
  if (theirs.outcome === 'won' && forbidsHints(mine, measures) && tookHints(mine) !== tookHints(theirs))
    return { winner: tookHints(mine) ? 'theirs' : 'mine', by: 'hints', margin: 1 };
  const others = standingOf(game, deal, theirs);
  const gaps = standingOf(game, deal, mine).map((cost, index) => cost - (others[index] ?? 0));
  const first = gaps.findIndex((gap) => gap !== 0);
  const [gap, by] = [gaps[first], (['outcome', 'stars', ...measures] as const)[first]];
  return gap && by ? { winner: gap < 0 ? 'mine' : 'theirs', by, margin: Math.abs(gap) } : undefined;
}
