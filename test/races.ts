// Finished games as `race` routes, made without a browser.
import { Random } from '../src/logic/core/Random';
import { codeOf } from '../src/logic/race/code';
import { quickSolve } from '../src/logic/taquin/solver';
import { dealt, KITS } from './kits';

/** A level or a Taquin is solved, and any other game is played at random, with a move every `wait` ticks. */
export function playedOut(id, deal, wait = 40) {
  const { anyMove, definition, solutionOf } = KITS[id];
  const session = dealt(id, { seed: 'race', ...deal });
  const { tiles, columns } = session.rules.state;
  const { level } = session.content;
  const solution =
    deal.mode === 'journey' ? solutionOf(level, session.rules) : tiles && quickSolve(tiles, columns);
  const play = (move) => (session.advance(wait), session.play(move));
  // A solution that says how long to wait, in milliseconds, sets its own pace.
  const isTimed = solution?.some((move) => move.wait);
  for (const move of solution ?? []) {
    if (move.wait) session.advance(Math.round((move.wait * 60) / 1000));
    else if (isTimed) session.play(move);
    else play(move);
  }
  for (const random = Random.stream('race', 'moves'); !session.rules.outcome;) {
    const move = anyMove(session.rules, random);
    if (!definition.isHelp?.(move)) play(move);
  }
  return session;
}

export const routeOf = (id, challenge) => `${id}?race=${codeOf(KITS[id], { name: 'Mila', ...challenge })}`;

export const raceAgainst = (id, { replay }, name = 'Mila') =>
  routeOf(id, { name, deal: replay.deal, replay });

/** One slide to the left solves it. */
export const ONE_SLIDE = { mode: 'classic', parameters: { board: '1,2,0,3' } };
