import type { Deal } from '../../logic/core/Deal';
import { problem } from '../../logic/core/Problem';
import { isDailyDeal } from '../../logic/daily/day';
import type { TaquinContent } from '../../logic/taquin/definition';
import { LevelSchema } from '../../logic/taquin/level';
import { chosenPicture, PHOTO, USUAL_PICTURE } from '../../logic/taquin/pictureChoice';
import { downloadBitmap } from '../../platform/files/downloadBitmap';
import { loadLevel } from '../../platform/files/loadLevel';
import type { PhotoFile } from '../../platform/storage/PhotoFile';
import { SQUARES } from './pictureFiles';

const LEVELS = new URL('../../../assets/taquin/levels.json', import.meta.url).href;

/** What the rules need for a deal, and what its tiles are cut from. */
export interface Content extends TaquinContent {
  /** It is square, so a board of another shape takes its middle. */
  picture?: ImageBitmap;
  /** Its name is under this id in `words.pictures`. */
  pictureId?: string;
  /** The deal names a photo, and this device has none, so one of our pictures stands in. */
  lacksPhoto?: boolean;
}

export async function loadContent(deal: Deal, photos: PhotoFile, signal: AbortSignal): Promise<Content> {
  const level = isDailyDeal(deal)
    ? (await import(/* webpackChunkName: "taquin-daily" */ '../../logic/taquin/daily/dailyLevel')).dailyLevel(
        deal.seed,
      )
    : await loadLevel(LEVELS, LevelSchema, deal, signal);
  const ours = async (pictureId: string): Promise<Content> => {
    const address = SQUARES.get(pictureId);
    // Only a level's picture can be unknown here.
    if (!address) throw problem('levelDamaged', { level: Number(deal.parameters.level), place: 'picture' });
    return { level, pictureId, picture: await downloadBitmap(address, { signal }) };
  };
  const id = level?.picture ?? chosenPicture(deal, [...SQUARES.keys()]);
  if (id === undefined) return { level };
  if (level || id !== PHOTO) return ours(id);

  const photo = await photos.read(deal.seed);
  const picture = photo && (await createImageBitmap(photo).catch(() => undefined));
  return picture ? { picture, pictureId: PHOTO } : { ...(await ours(USUAL_PICTURE)), lacksPhoto: true };
}
