import { CHAPTERS } from '../logic/journey/levels';
import type { Scenery } from '../ui/journey/MapModel';

/** `picture` gives the address of a map's file by its name, such as `1-tall`. */
export const sceneryOf = (host: string, picture: (name: string) => URL): Scenery => ({
  host,
  chapters: Array.from({ length: CHAPTERS }, (_, index) => ({
    tall: picture(`${index + 1}-tall`).href,
    wide: picture(`${index + 1}-wide`).href,
  })),
});
