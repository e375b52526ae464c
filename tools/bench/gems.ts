// How long four players last in TriGame's gems mode, through its real rules.
// Usage: tsx tools/bench/gems.ts [--games 31] [--seed bench] [--players random,cycling,two,four]
// Each keeps its rescues until the board is blocked. `hint` is a fifth player, who looks five moves ahead and is far slower.
import { parseArgs } from 'node:util';
import { Random } from '../../src/logic/core/Random';
import { DIRECTIONS } from '../../src/logic/geometry/direction';
import { at } from '../../src/logic/helpers/at';
import { foresee, HINT_DEPTH } from '../../src/logic/trigame/gems/foresee';
import { Gems } from '../../src/logic/trigame/gems/Gems';
import type { Move } from '../../src/logic/trigame/moves';
import { timed } from './cpuTime';

/** `tries` counts refused moves too, so that cycling passes over an arrow that does nothing. */
type Player = (game: Gems, random: Random, tries: number) => Move;

const looking =
  (depth: number): Player =>
  (game) => {
    const slide = foresee(game, depth)?.direction;
    if (slide) return slide;
    const { turns } = game;
    const rooms = turns.map((turn) => foresee(game.after(turn), depth)?.room ?? -Infinity);
    return at(turns, rooms.indexOf(Math.max(...rooms)));
  };

const PLAYERS: Record<string, Player> = {
  random: (game, random) => (game.isBlocked ? random.pick(game.turns) : random.pick(DIRECTIONS)),
  cycling: (game, random, tries) =>
    game.isBlocked ? random.pick(game.turns) : at(DIRECTIONS, tries % DIRECTIONS.length),
  two: looking(2),
  four: looking(4),
  hint: looking(HINT_DEPTH),
};

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '31' },
    seed: { type: 'string', default: 'bench' },
    players: { type: 'string', default: 'random,cycling,two,four' },
  },
});
const games = Number(options.games);
if (!Number.isInteger(games) || games < 1) throw new Error('--games takes a whole number from 1 up');

function playOut(player: Player, seed: string): Gems {
  const game = new Gems(Gems.deal({ mode: 'gems', seed, parameters: {}, atOnce: true }));
  const random = Random.stream(seed, 'player');
  for (let tries = 0; !game.outcome; tries++) game.play(player(game, random, tries));
  return game;
}

function medianAndMost(values: number[]): string {
  const sorted = values.sort((one, other) => one - other);
  return `${at(sorted, Math.floor(sorted.length / 2))} (most ${at(sorted, sorted.length - 1)})`;
}

console.log(`Medians of ${games} games`);
for (const name of options.players.split(',')) {
  const player = PLAYERS[name];
  if (!player) throw new Error(`--players takes any of ${Object.keys(PLAYERS).join(', ')}`);
  const { result: played, ms } = timed(() =>
    Array.from({ length: games }, (_, number) => playOut(player, `${options.seed}${number}`)),
  );
  const of = (measure: (game: Gems) => number): string => medianAndMost(played.map(measure));
  console.log(
    `${name}: moves ${of((game) => game.state.moves)}, rung ${of((game) => game.rung)},`,
    `score ${of((game) => game.score)}; ${(ms / 1000).toFixed(1)} s of CPU`,
  );
}
