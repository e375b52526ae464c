import type { Deal } from '../../logic/core/Deal';
import { oneOf } from '../../logic/core/parameters';
import { downloadBitmap } from '../../platform/files/downloadBitmap';
import { SQUARES } from './pictureFiles';

/** What is loaded for a deal. */
export interface TaquinContent {
  /** What the tiles are cut from. It is square, so a board of another shape takes its middle. */
  picture?: ImageBitmap;
  /** One of ours, named in `words.pictures`, or `photo`. */
  pictureId?: string;
}

export async function loadContent(deal: Deal, signal: AbortSignal): Promise<TaquinContent> {
  if (deal.mode !== 'picture') return {};
  const pictureId = oneOf('picture', deal.parameters.picture ?? 'savanna', [...SQUARES.keys()]);
  return { pictureId, picture: await downloadBitmap(SQUARES.get(pictureId) ?? '', { signal }) };
}
