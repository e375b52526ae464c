// How much skill pays in Rush: tsx tools/bench/rush.ts [seeds]
import { at } from '../../src/logic/helpers/at';
import { playRush, SKILLS } from './rushPlayers';

const seeds = Number(process.argv[2] ?? 40);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error('The number of seeds must be 1 or more.');

const rows = Object.entries(SKILLS).map(([player, skill]) => {
  const runs = Array.from({ length: seeds }, (_, seed) => playRush(`bench ${seed}`, skill));
  const quantile = (share: number, value: (run: (typeof runs)[number]) => number): number =>
    at(
      runs.map(value).sort((a, b) => a - b),
      Math.floor(share * seeds),
    );
  return {
    player,
    'score, lowest tenth': quantile(0.1, ({ game }) => game.score),
    median: quantile(0.5, ({ game }) => game.score),
    'highest tenth': quantile(0.9, ({ game }) => game.score),
    halves: quantile(0.5, ({ game }) => game.halvesCleared),
    'best multiplier': quantile(0.5, ({ game }) => game.state.rush.highest),
    caught: quantile(0.5, ({ catches }) => catches),
  };
});
console.log(`${seeds} seeds a row. Halves, multiplier and catches are medians.`);
console.table(rows);
