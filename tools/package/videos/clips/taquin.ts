import { Session } from '../../../../src/logic/core/Session';
import { DIRECTIONS } from '../../../../src/logic/geometry/direction';
import { definition } from '../../../../src/logic/taquin/definition';
import { LevelSchema } from '../../../../src/logic/taquin/level';
import { arrowCue, levelDeal, levelIn, playAfter, takeOf, ticksIn, type Take } from '../Clip';

const SECONDS_A_SLIDE = 0.3;

/** A level, solved in par. */
export function slides(number: number): Take {
  const level = levelIn('taquin', number, LevelSchema);
  const session = Session.startOf(definition, { level }, levelDeal(number));
  session.advance(ticksIn(2));
  for (const initial of level.solution)
    playAfter(session, SECONDS_A_SLIDE, DIRECTIONS['ULDR'.indexOf(initial)]);
  return takeOf('taquin', session, arrowCue);
}
