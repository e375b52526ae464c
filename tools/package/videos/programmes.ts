// What each video shows after its cover. Each ends on a level's stars.
import type { Clip, Take } from './Clip';
import { duel, hunt, nineLetters } from './clips/anagram';
import { chase } from './clips/maze';
import { finds } from './clips/spot';
import { slides } from './clips/taquin';
import { gems, puzzle } from './clips/trigame';

export const COVER_SECONDS = 0.6;

const wonderful = (): Take => nineLetters('DUFNWORLE', 'WONDERFUL');
const threeToads = (): Take => chase(7, 'i', 5.4);
const peridot = (): Take => gems('g', 7);

const BUNDLE: readonly Clip[] = [
  { take: wonderful, seconds: 3.8, after: 1.8 },
  { take: threeToads, seconds: 3.4, after: 0 },
  { take: () => finds(4, 0.65), seconds: 3.4, after: 1.5 },
  { take: peridot, seconds: 3.4, after: 1.3 },
  { take: () => slides(10), seconds: 5, after: 3 },
];

const SINGLES: Readonly<Record<string, readonly Clip[]>> = {
  anagram: [
    { take: wonderful, seconds: 4.8, after: 2.6 },
    { take: () => duel(12, 'e', 'CREATION'), seconds: 5.6, after: 3.6 },
    { take: () => hunt(10), seconds: 8.2, after: 3.6 },
  ],
  spot: [
    { take: () => finds(13, 1, 4), seconds: 4.6, after: 0.9 },
    { take: () => finds(29, 1.1), seconds: 5.8, after: 1.5 },
    { take: () => finds(5, 0.9), seconds: 7.6, after: 3.6 },
  ],
  trigame: [
    { take: () => puzzle(8), seconds: 5.2, after: 1.5 },
    { take: peridot, seconds: 6, after: 1.6 },
    { take: () => puzzle(28), seconds: 7.8, after: 3.6 },
  ],
  maze: [
    { take: threeToads, seconds: 4.6, after: 0 },
    { take: () => chase(29, 'h', 13), seconds: 4.4, after: 0 },
    { take: () => chase(11, 'l'), seconds: 8.8, after: 3.8 },
  ],
  taquin: [
    { take: () => slides(10), seconds: 4.6, after: 1.5 },
    { take: () => slides(28), seconds: 5.8, after: 1.5 },
    { take: () => slides(34), seconds: 7.6, after: 3.2 },
  ],
};

/** For one game or, without one, for the whole collection. */
export function programmeOf(game: string | undefined): readonly Clip[] {
  const clips = game === undefined ? BUNDLE : SINGLES[game];
  if (!clips)
    throw new Error(`${game} has no video yet. List its clips in tools/package/videos/programmes.ts.`);
  return clips;
}
