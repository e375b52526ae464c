import { Random } from '../../../src/logic/core/Random';
import { definition } from '../../../src/logic/maze/definition';
import { mazePlayer, playOut } from '../../../tools/bench/mazePlayer';

/** The keys of the first three-star game that a player with 250 ms reactions makes from here, in twenty tries. */
export function solve(state) {
  for (let attempt = 0; attempt < 20; attempt++) {
    const game = definition.open(structuredClone(state));
    const keys = playOut(game, mazePlayer(Random.stream('solve', `${attempt}`), { errs: false }));
    if (game.outcome === 'won' && game.stars === 3) return keys;
  }
  throw new Error(`Level ${state.level} was not won with three stars`);
}

/** The same as directions, with the whole milliseconds to wait between them. The last wait sees the game out. */
export function timedSolution(state) {
  let [ticks, milliseconds] = [0, 0];
  const waitFor = (more) => {
    const before = milliseconds;
    milliseconds = Math.floor(((ticks += more) * 1000) / 60) + 1;
    return { wait: milliseconds - before };
  };
  return [...solve(state).flatMap(([after, key]) => (after ? [waitFor(after), key] : [key])), waitFor(360)];
}
