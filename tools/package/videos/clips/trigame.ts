import { Session } from '../../../../src/logic/core/Session';
import { definition } from '../../../../src/logic/trigame/definition';
import { foresee } from '../../../../src/logic/trigame/gems/foresee';
import { Gems } from '../../../../src/logic/trigame/gems/Gems';
import { LevelSchema } from '../../../../src/logic/trigame/puzzle/level';
import { arrowCue, dealOf, levelDeal, levelIn, playAfter, takeOf, ticksIn, type Take } from '../Clip';

const SECONDS_A_MOVE = { puzzle: 0.55, gems: 0.35 };
const MOVES_AHEAD = 3;

/** A level, solved in par. */
export function puzzle(number: number): Take {
  const level = levelIn('trigame', number, LevelSchema);
  const session = Session.startOf(definition, { level }, levelDeal(number));
  session.advance(ticksIn(2));
  for (const move of level.solution) playAfter(session, SECONDS_A_MOVE.puzzle, move);
  return takeOf('trigame', session, arrowCue);
}

/** A game of Gems, up to the move that makes the gem of this rung. */
export function gems(seed: string, rung: number): Take {
  const session = Session.startOf(definition, {}, dealOf('gems', seed));
  const { rules } = session;
  while (rules instanceof Gems && rules.rung < rung)
    playAfter(session, SECONDS_A_MOVE.gems, foresee(rules, MOVES_AHEAD)?.direction);
  return takeOf('trigame', session, arrowCue);
}
