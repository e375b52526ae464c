import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import { MOST_STARS } from '../../src/logic/journey/stars';
import type { LevelChase } from '../../src/logic/maze/LevelChase';

const isWon = ({ outcome }: LevelChase): boolean => outcome === 'won';
export const isPerfect = (game: LevelChase): boolean => isWon(game) && game.stars === MOST_STARS;
const share = (games: LevelChase[], test: (game: LevelChase) => boolean): string =>
  `${Math.round((100 * games.filter(test).length) / games.length)}%`;

export function figures(games: LevelChase[]): Record<string, string | number> {
  const times = games.filter(isWon).map(({ journey }) => journey.ticks / TICKS_PER_SECOND);
  times.sort((one, other) => one - other);
  return {
    wins: share(games, isWon),
    'no life lost': share(games, (game) => isWon(game) && game.isUnscathed),
    'in time': share(games, (game) => isWon(game) && game.isInTime),
    'three stars': share(games, isPerfect),
    'median seconds': Math.round(times[times.length >> 1] ?? NaN),
  };
}
