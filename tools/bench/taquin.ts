// The Taquin solver on 4×4 boards, against IDA* on the Manhattan distance.
// Usage: tsx tools/bench/taquin.ts [file] [--cap 2] [--count 30] [--seed bench]
// A file has a line for each instance: id, fewest moves and the tiles with commas, separated by tabs.
// Without a file, `count` instances come from the seed. The baseline gets `cap` seconds for each.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Random } from '../../src/logic/core/Random';
import { quickSolve, solve } from '../../src/logic/taquin/solver';
import { Taquin } from '../../src/logic/taquin/Taquin';
import { problemWith, shuffledFully, solvedTiles } from '../../src/logic/taquin/tiles';
import { manhattanIdaStar } from './taquinBaseline';
import { spread, timed } from './cpuTime';

const SIDE = 4;

interface Instance {
  id: string;
  optimal?: number;
  tiles: number[];
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cap: { type: 'string', default: '2' },
    count: { type: 'string', default: '30' },
    seed: { type: 'string', default: 'bench' },
  },
});
const cap = Number(options.cap);
if (!(cap > 0)) throw new Error('--cap takes a number of seconds above 0');

function readInstances(file: string): Instance[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      if (/^(#|id\t|\s*$)/.test(line)) return [];
      const [id = '', optimal = '', cells = ''] = line.split('\t');
      const tiles = cells.split(',').map(Number);
      const fault = /^\d+$/.test(optimal) ? problemWith(tiles, SIDE)?.message : 'no number of moves';
      if (fault) throw new Error(`${file}, line ${index + 1}: ${fault}`);
      return { id, optimal: Number(optimal), tiles };
    });
}

function makeInstances(side: number): Instance[] {
  const random = Random.stream(options.seed, 'instances');
  return Array.from({ length: Number(options.count) }, (_, index) => ({
    id: String(index + 1),
    tiles: shuffledFully(side, side, random),
  }));
}

/** The length of a solution, once the game's own rules have played it to a win. */
function checkedLength({ id, tiles }: Instance, columns: number, solution: readonly number[]): number {
  const game = new Taquin({ columns, tiles: [...tiles], start: tiles, moves: 0, rowSlides: false });
  const legal = solution.every((tile) => !('refused' in game.play(tile)));
  if (!legal || game.outcome !== 'won') throw new Error(`The solution of instance ${id} does not win`);
  return solution.length;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const [file] = positionals;
const instances = file === undefined ? makeInstances(SIDE) : readInstances(file);
if (instances.length === 0) throw new Error('No instances');

const memoryBefore = process.memoryUsage().arrayBuffers;
const build = timed(() => solve(solvedTiles(SIDE * SIDE), SIDE));
const megabytes = (process.memoryUsage().arrayBuffers - memoryBefore) / 2 ** 20;
console.log(
  `Tables: built in ${build.ms.toFixed(0)} ms; ${megabytes.toFixed(1)} MB with uncollected scratch`,
);

const runs = instances.map((instance) => {
  const ours = timed(() => solve(instance.tiles, SIDE));
  const baseline = timed(() => manhattanIdaStar(instance.tiles, SIDE, cap * 1000));
  const length = checkedLength(instance, SIDE, ours.result);
  const known = [instance.optimal, baseline.result].filter((moves) => moves !== undefined);
  if (known.some((moves) => moves !== length)) {
    throw new Error(`Instance ${instance.id}: ${length} moves, but known to take ${known.join(' or ')}`);
  }
  return { length, confirmed: known.length > 0, ms: ours.ms, baseline };
});
console.log(
  `Solved ${runs.length} in ${sum(runs.map((run) => run.length))} moves;`,
  `${runs.filter((run) => run.confirmed).length} lengths confirmed by the file or the baseline`,
);
console.log(`CPU time: ${spread(runs.map((run) => run.ms))}`);

const finished = runs.filter((run) => run.baseline.result !== undefined);
console.log(`The baseline finished ${finished.length} within ${cap} s each`);
if (finished.length > 0) {
  const theirs = sum(finished.map((run) => run.baseline.ms));
  const ours = sum(finished.map((run) => run.ms));
  console.log(
    `On those: ${theirs.toFixed(0)} ms against ${ours.toFixed(0)} ms, ${(theirs / ours).toFixed(1)}× faster`,
    `(${(theirs / (ours + build.ms)).toFixed(1)}× with the building of the tables)`,
  );
}

for (const [side, boards] of [[SIDE, instances] as const, [5, makeInstances(5)] as const]) {
  const quick = boards.map((instance) => {
    const { result, ms } = timed(() => quickSolve(instance.tiles, side));
    return { length: checkedLength(instance, side, result), ms };
  });
  const mean = sum(quick.map((run) => run.length)) / quick.length;
  console.log(
    `Quick method, ${side}×${side}: ${mean.toFixed(1)} moves; ${spread(quick.map((run) => run.ms))}`,
  );
}
