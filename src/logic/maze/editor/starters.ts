/** Small enough that a finger can paint it on a phone with no zoom. */
export const SMALL_MAZE = [
  'BBBBBBBBBBB',
  'BTCCCBCCCTB',
  'BCBBCBCBBCB',
  'BCCCCCCCCCB',
  'BCBBB BBBCB',
  ' CCB G BCC ',
  'BBCBBBBBCBB',
  'BCCCCCCCCCB',
  'BCBBCBCBBCB',
  'BTCCCPCCCTB',
  'BBBBBBBBBBB',
].join('\n');

/** A field of coins to draw walls in. */
export const OPEN_FIELD = SMALL_MAZE.split('\n')
  .map((row, y, { length }) =>
    y === 0 || y === length - 1 ? row : `B${row.slice(1, -1).replace(/[^PG]/g, 'C')}B`,
  )
  .join('\n');
