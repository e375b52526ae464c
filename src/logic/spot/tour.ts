// What a marathon goes through: which pictures, and what each asks for.
import type { Deal } from '../core/Deal';
import { Random } from '../core/Random';
import type { Album } from '../records/album';
import { freshChanges, type Difficulty } from './freshChanges';
import { pictureOf, TOURED, type Gallery } from './gallery';
import { nameChanges, namedChanges } from './namedChanges';
import type { Change, PictureChanges } from './picture';
import { problem } from './problems';

export const MARATHON = 'marathon';

/** `seconds` is what each find adds to the clock. */
type Leg = Difficulty & { from: number; seconds: number };

const LEGS: [Leg, ...Leg[]] = [
  { from: 0, differences: 3, subtlety: 'bold', seconds: 10 },
  { from: 2, differences: 4, subtlety: 'clear', seconds: 9 },
  { from: 5, differences: 4, subtlety: 'fine', seconds: 7 },
  { from: 9, differences: 5, subtlety: 'faint', seconds: 5 },
  { from: 15, differences: 5, subtlety: 'faint', seconds: 3 },
];

export const legOf = (stage: number): Leg => LEGS.findLast(({ from }) => from <= stage) ?? LEGS[0];

/** Each picture once. A deal that names a picture or a category starts there. */
export function tourOf(gallery: Gallery, deal: Pick<Deal, 'seed' | 'parameters'>): string[] {
  const { picture, category } = deal.parameters;
  const first = (picture ?? category) === undefined ? [] : [pictureOf(gallery, deal)];
  return [...new Set([...first, ...Random.stream(deal.seed, 'tour').shuffled(TOURED)])];
}

/** The letters of every picture's changes, one picture after another. */
export function planTour(tour: readonly PictureChanges[], seed: string, album: Album = {}): string {
  const random = Random.stream(seed, 'plan');
  return tour
    .map(({ id, changes }, stage) =>
      nameChanges(freshChanges(changes, legOf(stage), random, album[id]), changes),
    )
    .join('');
}

/** Each picture's changes. Throws a Problem for a plan that does not fit the tour. */
export function readPlan(plan: string, tour: readonly PictureChanges[]): Change[][] {
  const letters = Array.from(plan);
  const stages = tour.map(({ changes }, stage) => {
    const { differences } = legOf(stage);
    return namedChanges(letters.splice(0, differences).join(''), changes, differences);
  });
  if (letters.length > 0) throw problem('badDiffs', {});
  return stages;
}
