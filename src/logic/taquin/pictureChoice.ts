import type { Deal } from '../core/Deal';
import { idOf, oneOf } from '../core/parameters';

/** Stands for the player's own photo, wherever a picture is named. */
export const PHOTO = 'photo';
/** Not left to the seed, since a new picture would then change what a released seed deals. */
export const USUAL_PICTURE = 'savanna';

/** What a deal of the `picture` mode names. Throws a Problem unless that is the photo or one of `pictures`. */
export function chosenPicture({ mode, parameters }: Deal, pictures: readonly string[]): string | undefined {
  if (mode !== 'picture') return undefined;
  return oneOf('picture', parameters.picture ?? USUAL_PICTURE, [...pictures, PHOTO]);
}

/** The same tiles on one of our pictures. Undefined unless the deal names the photo. */
export function withoutPhoto(deal: Deal): Deal | undefined {
  const { parameters } = deal;
  if (idOf(parameters.picture ?? '') !== PHOTO) return undefined;
  return { ...deal, parameters: { ...parameters, picture: USUAL_PICTURE } };
}
