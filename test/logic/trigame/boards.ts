import { TriGame } from '../../../src/logic/trigame/TriGame';

export const deal = (mode, seed = 'abc', parameters = {}) => TriGame.deal({ mode, seed, parameters });

/** A game from its rows, separated by slashes. Rows left out are empty, and the first sets the side. */
export function open(text, mode = 'easy', changes = {}) {
  const cells = text.split(/[ /]+/);
  const side = text.split(' / ')[0].split(' ').length;
  const board = Array.from({ length: side * side }, (_, cell) => cells[cell] ?? '.').join();
  return new TriGame({ ...deal(mode, 'abc', { board }), ...changes });
}

export const shapes = (grid) => grid.cells.map((piece) => piece?.shape ?? '.');
