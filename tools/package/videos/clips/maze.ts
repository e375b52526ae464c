import { Random } from '../../../../src/logic/core/Random';
import { Session } from '../../../../src/logic/core/Session';
import { definition } from '../../../../src/logic/maze/definition';
import { LevelSchema } from '../../../../src/logic/maze/level';
import { mazePlayer } from '../../../bench/mazePlayer';
import { arrowCue, levelDeal, levelIn, readAsset, takeOf, ticksIn, type Take } from '../Clip';

/** The careful bot's try at a level, to its end or for so many seconds. `seed` sets its whims. */
export function chase(level: number, seed: string, seconds = Infinity): Take {
  const content = { board: readAsset('maze/board.txt'), level: levelIn('maze', level, LevelSchema) };
  const session = Session.startOf(definition, content, levelDeal(level));
  const player = mazePlayer(Random.stream(seed, 'player'), { errs: false });
  for (let tick = 0; tick < ticksIn(seconds) && !session.rules.outcome; tick++) {
    const key = player(session.rules);
    if (key) session.play(key);
    const events = session.advance(1);
    if (events.some(({ type }) => type === 'death')) throw new Error(`The bot is caught in maze ${level}`);
  }
  return takeOf('maze', session, arrowCue);
}
