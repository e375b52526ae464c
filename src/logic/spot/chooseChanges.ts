import type { Random } from '../core/Random';
import { distance } from '../geometry/distance';
import { CLEAR_PIXELS, type Change } from './picture';

/** In the released modes. A level may have up to `MOST_DIFFERENCES`. */
export const DIFFERENCES = 5;
export const MOST_DIFFERENCES = 8;

/** Picture pixels between two centres, and between two circles. */
const LEAST_DISTANCE = 160;
const LEAST_DISTANCE_IN_A_CROWD = 120;
const LEAST_GAP = 30;
/** Two of five. */
const SHARE_OF_A_KIND = 0.4;
const SUBTLEST = 12;
const TRIES_PER_POOL = 30;

/** Whether the change can join those chosen, in a picture that is to have `count`. */
export function goesWith(chosen: readonly Change[], change: Change, count = DIFFERENCES): boolean {
  const least = count > DIFFERENCES ? LEAST_DISTANCE_IN_A_CROWD : LEAST_DISTANCE;
  const apart = (other: Change): boolean =>
    distance(other, change) >= Math.max(least, other.radius + change.radius + LEAST_GAP);
  return (
    chosen.every(apart) &&
    chosen.filter(({ kind }) => kind === change.kind).length < Math.ceil(count * SHARE_OF_A_KIND)
  );
}

/** Five changes that lie well apart and differ in kind: clear ones or, for an expert, the subtlest that will go together. */
export function chooseChanges(changes: readonly Change[], expert: boolean, random: Random): Change[] {
  const candidates = expert
    ? changes.toSorted((a, b) => a.pixels - b.pixels)
    : changes.filter(({ pixels }) => pixels >= CLEAR_PIXELS);
  for (
    let size = Math.min(expert ? SUBTLEST : Infinity, candidates.length);
    size <= candidates.length;
    size++
  ) {
    for (let attempt = 0; attempt < TRIES_PER_POOL; attempt++) {
      const chosen: Change[] = [];
      for (const change of random.shuffled(candidates.slice(0, size))) {
        if (goesWith(chosen, change) && chosen.push(change) === DIFFERENCES) return chosen;
      }
    }
  }
  throw new Error('The picture has no five changes that go together');
}
