import type { Random } from '../core/Random';
import { CLEAR_PIXELS, type Change } from './picture';

export const DIFFERENCES = 5;

/** Picture pixels between two centres, and between two circles. */
const LEAST_DISTANCE = 160;
const LEAST_GAP = 30;
const MOST_OF_A_KIND = 2;
const SUBTLEST = 12;
const TRIES_PER_POOL = 30;

function goesWith(chosen: readonly Change[], change: Change): boolean {
  const apart = (other: Change): boolean =>
    Math.hypot(other.x - change.x, other.y - change.y) >=
    Math.max(LEAST_DISTANCE, other.radius + change.radius + LEAST_GAP);
  return chosen.every(apart) && chosen.filter(({ kind }) => kind === change.kind).length < MOST_OF_A_KIND;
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
