import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { CoinChase } from '../../../src/logic/maze/CoinChase';
import { parseMaze } from '../../../src/logic/maze/parseMaze';
import { Problem } from '../../../src/logic/core/Problem';

export const BOARD = readFileSync(new URL('../../../assets/maze/board.txt', import.meta.url), 'utf8');

export const deal = (mode = 'classic', parameters = {}, seed = 'test') =>
  CoinChase.deal({ mode, seed, parameters }, BOARD);
export const open = (mode = 'classic', parameters = {}, seed = 'test') =>
  new CoinChase(deal(mode, parameters, seed));

/** A game in this maze with only Blinky, or with no ghost at all. */
export const duel = (rows, seed = 'test') => only(open('custom', { maze: rows.join('-') }, seed), 'blinky');
export const alone = (rows) => only(duel(rows));

export function only(game, ...names) {
  game.state.ghosts = game.state.ghosts.filter(({ name }) => names.includes(name));
  return game;
}

export function put(game, mover, x, y, facing) {
  Object.assign(mover, { cell: y * game.maze.width + x, facing, progress: 0 });
  if ('wanted' in mover) mover.wanted = facing;
}

export const run = (game, ticks) => Array.from({ length: ticks }, () => game.tick()).flat();

export function runUntil(game, type, limit = 2000) {
  for (let tick = 0; tick < limit; tick++) {
    const event = game.tick().find((candidate) => candidate.type === type);
    if (event) return event;
  }
  throw new Error(`No ${type} within ${limit} ticks`);
}

/** The kind, line and column of a maze's fault. */
export function refusal(text) {
  try {
    parseMaze(text);
  } catch (error) {
    expect(error).to.be.instanceOf(Problem);
    return [error.kind, error.line, error.column].join(' ').trim();
  }
  return 'accepted';
}

export const xy = ({ x, y }) => [x, y];

/** Cells with fewer than two ways out, and cells cut off from the hero, found without the code under test. */
export function flaws(rows) {
  const width = rows[0].length;
  const cells = [...rows.join('')];
  const around = (cell) => {
    const [x, row] = [cell % width, cell - (cell % width)];
    const sides = [row + ((x + 1) % width), row + ((x + width - 1) % width), cell - width, cell + width];
    return sides.filter((side) => (cells[side] ?? 'B') !== 'B');
  };
  const reached = new Set([cells.indexOf('P')]);
  for (const cell of reached) around(cell).forEach((side) => reached.add(side));
  return [...cells.keys()].filter(
    (cell) => cells[cell] !== 'B' && (!reached.has(cell) || around(cell).length < 2),
  );
}

export const mirrored = (rows) => rows.map((row) => [...row].reverse().join(''));
