const WALL = /[B#%]/i;

/**
 * Tells a downloaded `board.txt` from one that was cut short. A host may have put in its own maze, so no length or hash
 * can. But a whole maze ends as it began: its last row has a wall under each wall of its first.
 */
export function isWhole(board: string): boolean {
  const [first = '', ...others] = board.split(/[\r\n]+/).filter((row) => row.trim());
  const [top, bottom] = [first.replace(/^\uFEFF/, ''), others.at(-1)];
  if (bottom === undefined) return false;
  return top.split('').every((cell, column) => !WALL.test(cell) || WALL.test(bottom.charAt(column)));
}
