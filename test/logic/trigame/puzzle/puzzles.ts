import { startOf } from '../../../../src/logic/trigame/puzzle/level';
import { Puzzle } from '../../../../src/logic/trigame/puzzle/Puzzle';

/** A puzzle from its rows, separated by slashes. Rows left out are empty, and the first sets the side. */
export function puzzle(text, { queue = [], par = 5 } = {}) {
  const given = text.split(' / ');
  const empty = given[0].replace(/\S+/g, '.');
  const rows = empty.split(' ').map((_, row) => given[row] ?? empty);
  return new Puzzle(startOf({ rows, queue, par }));
}

/** Several times quicker than structuredClone. The rules replace a piece, and never change one. */
export const copyOf = ({ state }) =>
  new Puzzle({ ...state, grid: { ...state.grid, cells: [...state.grid.cells] }, queue: [...state.queue] });

const keyOf = ({ state: { grid, queue } }) =>
  `${grid.cells.map((piece) => piece?.shape)} ${grid.ice} ${queue.length}`;

/** A plain breadth-first search over the real rules. Infinity if no win takes `most` moves or fewer. */
export function fewestMoves(start, most, allows = () => true) {
  const seen = new Set([keyOf(start)]);
  let layer = [start];
  for (let moves = 1; moves <= most && layer.length > 0; moves++) {
    const next = [];
    for (const before of layer)
      for (const direction of ['up', 'left', 'down', 'right']) {
        const after = copyOf(before);
        const events = after.play(direction);
        if (events.refused || !allows(events, before, direction)) continue;
        if (after.outcome) return moves;
        const key = keyOf(after);
        if (!seen.has(key)) next.push(after);
        seen.add(key);
      }
    layer = next;
  }
  return Infinity;
}
