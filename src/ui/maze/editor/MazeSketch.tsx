import type { VNode } from 'preact';
import type { Rows } from '../../../logic/maze/editor/Draft';

/** A maze in small. */
export function MazeSketch({ rows }: { rows: Rows }): VNode {
  return (
    <div class="sketch" aria-hidden="true">
      {rows[0] && (
        <svg viewBox={`-1 -1 ${rows[0].length + 1} ${rows.length + 1}`}>
          <path class="walls" d={trace(rows, /B/g, true)} />
          <path class="coins" d={trace(rows, /C/g)} />
          <path class="pieces" d={trace(rows, /[^BC ]/g)} />
        </svg>
      )}
    </div>
  );
}

/** A dot for each cell with one of the marks. `joins` draws on to the walls on its right and below. */
function trace(rows: Rows, marks: RegExp, joins = false): string {
  const reach = (x: number, y: number): number => Number(joins && rows[y]?.[x] === 'B');
  return rows
    .flatMap((row, y) => [...row.matchAll(marks)].map(({ index: x }) => ({ x, y })))
    .map(({ x, y }) => `M${x} ${y}h${reach(x + 1, y)}M${x} ${y}v${reach(x, y + 1)}`)
    .join('');
}
