import { STEP, type Direction, type Point } from '../geometry/direction';
import { squared, squaredDistance } from './Grid';

export const GHOST_NAMES = ['blinky', 'pinky', 'inky', 'clyde'] as const;
/** The last two are only in a maze that marks them. */
export const CHASER_NAMES = [...GHOST_NAMES, 'sleeper', 'echo'] as const;
export type ChaserName = (typeof CHASER_NAMES)[number];

const PINKY_LEAD = 4;
const INKY_SHYNESS = 8;

interface Personality {
  startsAfterCoins: number;
  /** The cell to head for, which may lie outside the maze. Undefined means at random. */
  target(hero: Point, heroFacing: Direction, self: Point): Point | undefined;
}

export const PERSONALITIES: Readonly<Record<ChaserName, Personality>> = {
  blinky: { startsAfterCoins: 0, target: (hero) => hero },
  pinky: {
    startsAfterCoins: 10,
    target: (hero, facing) => {
      const lead = facing === 'up' ? { x: -1, y: -1 } : STEP[facing];
      return { x: hero.x + PINKY_LEAD * lead.x, y: hero.y + PINKY_LEAD * lead.y };
    },
  },
  inky: {
    startsAfterCoins: 15,
    target: (hero, _facing, self) => (squaredDistance(self, hero) < squared(INKY_SHYNESS) ? undefined : hero),
  },
  clyde: { startsAfterCoins: 20, target: () => undefined },
  sleeper: { startsAfterCoins: 0, target: (hero) => hero },
  echo: { startsAfterCoins: 0, target: () => undefined },
};
