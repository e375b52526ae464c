// How often a random, a greedy and the Hint player win TriGame, and how long a hint takes.
// Usage: tsx tools/bench/trigame.ts [--games 500] [--mode easy] [--seed bench]
// The clock never ticks here, so a game is lost only on a full board.
import { parseArgs } from 'node:util';
import { at } from '../../src/logic/helpers/at';
import { DIRECTIONS, type Direction } from '../../src/logic/geometry/direction';
import { Random } from '../../src/logic/core/Random';
import { hint } from '../../src/logic/trigame/hint';
import { TriGame } from '../../src/logic/trigame/TriGame';
import { spread, timed } from './cpuTime';

type Player = (game: TriGame, random: Random) => Direction | undefined;

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '500' },
    mode: { type: 'string', default: 'easy' },
    seed: { type: 'string', default: 'bench' },
  },
});
const games = Number(options.games);
if (!Number.isInteger(games) || games < 1) throw new Error('--games takes a whole number from 1 up');

function legalMoves(game: TriGame): { direction: Direction; score: number }[] {
  return DIRECTIONS.flatMap((direction) => {
    const trial = new TriGame(structuredClone(game.state));
    return 'refused' in trial.play(direction) ? [] : { direction, score: trial.score };
  });
}

const hintTimes: number[] = [];
const players: Record<string, Player> = {
  random: (game, random) => random.pick(legalMoves(game)).direction,
  greedy: (game, random) =>
    at(
      random.shuffled(legalMoves(game)).sort((a, b) => b.score - a.score),
      0,
    ).direction,
  hint: (game) => {
    const { result, ms } = timed(() => hint(game));
    hintTimes.push(ms);
    return result;
  },
};

function playOut(player: Player, seed: string): TriGame {
  const game = new TriGame(TriGame.deal({ mode: options.mode, seed, parameters: {}, atOnce: true }));
  const random = Random.stream(seed, 'player');
  while (!game.outcome) {
    const move = player(game, random);
    if (!move || 'refused' in game.play(move)) throw new Error(`An illegal move in game ${seed}`);
  }
  return game;
}

for (const [name, player] of Object.entries(players)) {
  const played = Array.from({ length: games }, (_, number) => playOut(player, `${options.seed}${number}`));
  const mean = (measure: (game: TriGame) => number): string =>
    (played.reduce((sum, game) => sum + measure(game), 0) / games).toFixed(1);
  console.log(
    `${name}: won ${mean((game) => (game.outcome === 'won' ? 100 : 0))}% of ${games} games;`,
    `mean score ${mean((game) => game.score)} in ${mean((game) => game.state.moves)} moves`,
  );
}
console.log(`CPU time of ${hintTimes.length} hints: ${spread(hintTimes)}`);
