import type { VNode } from 'preact';
import type { Maze } from '../../logic/maze/Maze';

/** The maze in small, beside the host, who frets while there is none to show. */
export function MazeSketch({ maze }: { maze: Maze | undefined }): VNode {
  return (
    <div class="sketch" aria-hidden="true">
      {maze && (
        <svg viewBox={`-1 -1 ${maze.width + 1} ${maze.height + 1}`}>
          <path class="walls" d={trace(maze, 'B', true)} />
          <path class="coins" d={trace(maze, 'C')} />
          <path class="tokens" d={trace(maze, 'T')} />
        </svg>
      )}
    </div>
  );
}

/** A dot for each cell with the mark. `joins` draws on to its like on the right and below. */
function trace(maze: Maze, mark: string, joins = false): string {
  const reach = (x: number, y: number): number => Number(joins && maze.rows[y]?.[x] === mark);
  return maze
    .cellsWith(mark)
    .map((cell) => maze.point(cell))
    .map(({ x, y }) => `M${x} ${y}h${reach(x + 1, y)}M${x} ${y}v${reach(x, y + 1)}`)
    .join('');
}
