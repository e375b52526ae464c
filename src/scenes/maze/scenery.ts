import type { Scenery } from '../../ui/journey/MapModel';

const picture = (chapter: number, shape: string): string =>
  new URL(`../../../assets/maze/map/${chapter}-${shape}.svg`, import.meta.url).href;

export const scenery: Scenery = {
  host: new URL('../../../assets/maze/host.svg', import.meta.url).href,
  chapters: [1, 2, 3, 4, 5].map((chapter) => ({
    tall: picture(chapter, 'tall'),
    wide: picture(chapter, 'wide'),
  })),
};
