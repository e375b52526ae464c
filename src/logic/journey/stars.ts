export const MOST_STARS = 3;
export const STARS_WITH_HINT = 2;

/** The most moves that earn three stars, and two. Any other win earns one. */
export interface MoveLimits {
  three: number;
  two: number;
}

export function starsForMoves(moves: number, { three, two }: MoveLimits): number {
  return moves <= three ? 3 : moves <= two ? 2 : 1;
}
