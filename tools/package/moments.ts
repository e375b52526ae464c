// The moments of play that the screenshots show. The collection's are the first of each game's.
import type { Take } from './videos/Clip';
import { duel, hunt, nineLetters } from './videos/clips/anagram';
import { chase } from './videos/clips/maze';
import { finds } from './videos/clips/spot';
import { slides } from './videos/clips/taquin';
import { gems, puzzle } from './videos/clips/trigame';

export interface Moment {
  take: () => Take;
  /** How many of its moves are played. A negative number leaves out so many of the last. */
  moves?: number;
  /** After the last that is played, so that no piece is caught in mid-air. */
  seconds: number;
}

const MOMENTS: Readonly<Record<string, readonly Moment[]>> = {
  anagram: [
    { take: () => nineLetters('DUFNWORLE', 'WONDERFUL'), moves: 6, seconds: 0.7 },
    { take: () => hunt(10), moves: -2, seconds: 0.9 },
    { take: () => duel(12, 'e', 'CREATION'), moves: 4, seconds: 0.7 },
  ],
  spot: [
    { take: () => finds(6, 0.3, 2), seconds: 1 },
    { take: () => finds(5, 0.3, 3), seconds: 1 },
    { take: () => finds(13, 0.3, 4), seconds: 1 },
  ],
  trigame: [
    { take: () => gems('g', 5), moves: -3, seconds: 1 },
    { take: () => puzzle(16), moves: 1, seconds: 0.9 },
    { take: () => puzzle(24), moves: 1, seconds: 0.9 },
  ],
  maze: [
    { take: () => chase(29, 'h', 6), seconds: 0.2 },
    { take: () => chase(11, 'l', 5), seconds: 0.2 },
    { take: () => chase(22, 'l', 2.4), seconds: 0.2 },
  ],
  taquin: [
    { take: () => slides(34), moves: 9, seconds: 0.5 },
    { take: () => slides(28), moves: 6, seconds: 0.5 },
    { take: () => slides(10), moves: 6, seconds: 0.5 },
  ],
};

export function momentsOf(game?: string): readonly Moment[] {
  const moments = game ? MOMENTS[game] : Object.values(MOMENTS).flatMap((each) => each.slice(0, 1));
  if (!moments)
    throw new Error(`There are no screenshots of ${game}. List them in tools/package/moments.ts.`);
  return moments;
}
