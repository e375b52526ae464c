import { at } from '../../helpers/at';
import { LONGEST_SIDE } from '../cutOut';
import type { Rows } from './Draft';

/** Below this, the border would leave next to nothing. */
const SHORTEST_SIDE = 5;

export type Side = 'columns' | 'rows';

const turned = (rows: Rows): Rows =>
  Array.from(at(rows, 0), (_, x) => rows.map((row) => row.charAt(x)).join(''));

/** A column of coins is added, or one taken away, just inside the right border. */
function changeWidth(rows: Rows, by: 1 | -1): Rows {
  return rows.map((row, y) => {
    const added = y === 0 || y === rows.length - 1 ? 'B' : 'C';
    return (by > 0 ? row.slice(0, -1) + added : row.slice(0, -2)) + row.slice(-1);
  });
}

const reversed = (rows: Rows): Rows => rows.map((row) => row.split('').reverse().join(''));

/** One line more or fewer, or with the mirror a column at each side. Undefined where that would pass a limit. */
export function resize(rows: Rows, side: Side, by: 1 | -1, mirror: boolean): Rows | undefined {
  const lines = side === 'rows' ? turned(rows) : rows;
  const bothSides = mirror && side === 'columns';
  const { length } = at(lines, 0);
  const wanted = length + by * (bothSides ? 2 : 1);
  if (by > 0 ? wanted > LONGEST_SIDE : wanted < SHORTEST_SIDE) return undefined;
  const changed = changeWidth(lines, by);
  if (side === 'rows') return turned(changed);
  return bothSides ? reversed(changeWidth(reversed(changed), by)) : changed;
}
