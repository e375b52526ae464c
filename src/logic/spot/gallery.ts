import { oneOf } from '../core/parameters';
import { Random } from '../core/Random';
import type { Deal } from '../core/Deal';
import { CATEGORIES } from './picture';

/** Picture ids by category. */
export type Gallery = Readonly<Record<string, readonly string[]>>;

/** What a seed picks among. A released seed deals the same picture for good, so newer ones stay out of these lists. */
const SEEDED: Gallery = {
  finki: ['campus', 'computer-lab', 'robotics-bench', 'server-room', 'student-desk'],
  nature: ['autumn-wood', 'flower-meadow', 'mountain-lake', 'night-camp', 'sunset-beach'],
  animals: ['coral-reef', 'farm', 'forest-pond', 'polar-coast', 'savanna'],
  skopje: ['macedonia-square', 'matka-canyon', 'old-bazaar', 'stone-bridge', 'vodno'],
};

/** What a marathon's seed shuffles. It too must stay as it is. */
export const TOURED: readonly string[] = [
  ...Object.values(SEEDED).flat(),
  ...['bakery', 'garage', 'kitchen', 'toy-shop', 'winter-holiday'],
  ...['desert-camp', 'funfair', 'harbour', 'railway-station', 'space-station'],
];

export function categoryOf(gallery: Gallery, picture: string): string | undefined {
  return Object.keys(gallery).find((category) => gallery[category]?.includes(picture));
}

/** The picture that a deal names, or else the one that its seed decides. */
export function pictureOf(gallery: Gallery, { seed, parameters }: Pick<Deal, 'seed' | 'parameters'>): string {
  const random = Random.stream(seed, 'picture');
  const anyCategory = random.pick(Object.keys(SEEDED));
  const category =
    parameters.category === undefined ? undefined : oneOf('category', parameters.category, CATEGORIES);
  const from = category ?? anyCategory;
  if (parameters.picture === undefined) return random.pick(SEEDED[from] ?? gallery[from] ?? []);
  return oneOf(
    'picture',
    parameters.picture,
    category ? (gallery[category] ?? []) : Object.values(gallery).flat(),
  );
}

/** All of a category's pictures come before any repeats, and none comes twice running. */
export function nextPicture(pictures: readonly string[], seen: readonly string[], random: Random): string {
  const last = seen.findLast((id) => pictures.includes(id));
  const pools = [pictures.filter((id) => !seen.includes(id)), pictures.filter((id) => id !== last)];
  return random.pick(pools.find((pool) => pool.length > 0) ?? pictures);
}

/** The list of pictures seen, after one more. It forgets a category once all of it has been seen. */
export function afterSeeing(pictures: readonly string[], seen: readonly string[], picture: string): string[] {
  if (seen.findLast((id) => pictures.includes(id)) === picture) return [...seen];
  const allSeen = pictures.every((id) => seen.includes(id));
  return [...seen.filter((id) => id !== picture && !(allSeen && pictures.includes(id))), picture];
}
