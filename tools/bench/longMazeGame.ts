import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import { Random } from '../../src/logic/core/Random';
import { Session } from '../../src/logic/core/Session';
import type { CoinChase } from '../../src/logic/maze/CoinChase';
import { definition, type MazeContent } from '../../src/logic/maze/definition';
import { blindPlayer } from './blindPlayer';
import { mazePlayer } from './mazePlayer';

type Game = Session<CoinChase, MazeContent>;

/** How many seconds more are taken back after a catch. */
const REWINDS = [0, 0, 0, 0, 1, 1, 2, 4];

/** No bot lasts so long in Arcade, so this one plays each second again until it gets through. Then it gives up. */
export function longMazeGame(minutes: number): Game {
  const deal = { mode: 'arcade', seed: 'long', parameters: {}, atOnce: true };
  const random = Random.stream(deal.seed, 'bench');
  const seconds = [Session.deal(definition, { board: '' }, { id: 'long', origin: { kind: 'free' }, deal })];
  for (let last = seconds.at(-1); last; last = seconds.at(-1)) {
    const game = last.fork();
    const isDone = seconds.length > minutes * 60;
    // It wanders for a third of the time, or it would soon reach chasers that it cannot outrun.
    const player = random.below(3) ? mazePlayer(random, { errs: false }) : blindPlayer(random, false);
    for (let tick = 0; isDone ? !game.rules.outcome : tick < TICKS_PER_SECOND; tick++) {
      const key = game.rules.phase === 'ready' ? 'left' : !isDone && player(game.rules);
      if (key) game.play(key);
      game.advance(1);
    }
    if (isDone) return game;
    if (game.rules.state.lives === last.rules.state.lives) seconds.push(game);
    else seconds.splice(Math.max(1, seconds.length - random.pick(REWINDS)));
  }
  throw new Error('There is no game to go on with.');
}
