import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import { Random } from '../../src/logic/core/Random';
import { Session } from '../../src/logic/core/Session';
import { CoinChase } from '../../src/logic/maze/CoinChase';
import { definition, type MazeContent } from '../../src/logic/maze/definition';
import { mazePlayer } from './mazePlayer';

const SECONDS_A_MAZE = 130;
/** How many seconds more are taken back after a catch. */
const REWINDS = [0, 0, 0, 0, 1, 1, 2, 8];

/** A bot that is ahead of time is shown coins everywhere, and wanders. Or it would soon meet chasers too fast for it. */
function asShown(rules: CoinChase, seconds: number): CoinChase {
  const { state, maze } = rules;
  const isAhead = (state.level - 1 + state.coinsEaten / maze.coins) * SECONDS_A_MAZE > seconds;
  return isAhead ? new CoinChase({ ...state, cells: 'C'.repeat(state.cells.length) }) : rules;
}

/** No bot lasts so long in Arcade, so this one plays each second again until it gets through. Then it gives up. */
export function longMazeGame(minutes: number): Session<CoinChase, MazeContent> {
  const deal = { mode: 'arcade', seed: 'long', parameters: {}, atOnce: true };
  const random = Random.stream(deal.seed, 'bench');
  const seconds = [Session.deal(definition, { board: '' }, { id: 'long', origin: { kind: 'free' }, deal })];
  for (let last = seconds.at(-1); last; last = seconds.at(-1)) {
    const game = last.fork();
    const isDone = seconds.length > minutes * 60;
    const player = mazePlayer(random, { errs: random.below(4) === 0 });
    for (let tick = 0; isDone ? !game.rules.outcome : tick < TICKS_PER_SECOND; tick++) {
      const key =
        game.rules.phase === 'ready' ? 'left' : !isDone && player(asShown(game.rules, seconds.length));
      if (key) game.play(key);
      game.advance(1);
    }
    if (isDone) return game;
    if (game.rules.state.lives === last.rules.state.lives) seconds.push(game);
    else seconds.splice(Math.max(1, seconds.length - random.pick(REWINDS)));
  }
  throw new Error('There is no game to go on with.');
}
