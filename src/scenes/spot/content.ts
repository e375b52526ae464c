import type { Deal } from '../../logic/core/Deal';
import { isDailyDeal } from '../../logic/daily/day';
import { at } from '../../logic/helpers/at';
import type { SpotContent } from '../../logic/spot/definition';
import { pictureOf } from '../../logic/spot/gallery';
import { levelSchema, type Level } from '../../logic/spot/level';
import { MARATHON, tourOf } from '../../logic/spot/tour';
import { loadLevel } from '../../platform/files/loadLevel';
import { GALLERY } from './pictureFiles';
import type { Pictures } from './Pictures';

const LEVELS = new URL('../../../assets/spot/levels.json', import.meta.url).href;

export const loadSpotLevel = (deal: Deal, signal: AbortSignal): Promise<Level | undefined> =>
  loadLevel(LEVELS, levelSchema(Object.values(GALLERY).flat()), deal, signal);

export async function loadContent(deal: Deal, pictures: Pictures, signal: AbortSignal): Promise<SpotContent> {
  if (deal.mode === MARATHON) {
    const tour = await pictures.changesOf(tourOf(GALLERY, deal));
    return { ...at(tour, 0), tour };
  }
  if (isDailyDeal(deal)) {
    const { dailyLevel, dailyDiffs } = await import('../../logic/spot/daily');
    const level = dailyLevel(deal.seed);
    const { id, changes } = await pictures.get(level.picture);
    return { id, changes, level, diffs: dailyDiffs(deal.seed, changes) };
  }
  const level = await loadSpotLevel(deal, signal);
  const { id, changes } = await pictures.get(level?.picture ?? pictureOf(GALLERY, deal));
  return { id, changes, level };
}
