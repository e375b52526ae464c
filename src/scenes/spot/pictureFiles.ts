import { categoryOf, type Gallery } from '../../logic/spot/gallery';
import { CATEGORIES } from '../../logic/spot/picture';

const pictures = import.meta.webpackContext('../../../assets/pictures', {
  regExp: /^\.\/.+\/(picture|thumbnail)\.avif$/,
});
// Every folder under assets/spot/<category>/ holds a picture's changes, so free play finds a new one by itself.
const changes = import.meta.webpackContext('../../../assets/spot', {
  regExp: /^\.\/\w+\/[\w-]+\/(patches\.avif|changes\.json)$/,
});
// A package goes without: Poki's has no room for them, and a single page has nothing to download.
const smallFiles = import.meta.inPackage
  ? undefined
  : import.meta.webpackContext('../../../assets', { regExp: /\/small-(picture|patches)\.avif$/ });
const paths = changes.keys().sort();

export const GALLERY: Gallery = Object.fromEntries(
  CATEGORIES.map((category) => [
    category,
    paths
      .filter((path) => path.startsWith(`./${category}/`) && path.endsWith('.json'))
      .map((path) => path.split('/')[2] ?? ''),
  ]),
);

type PictureFile = 'picture.avif' | 'thumbnail.avif' | 'patches.avif' | 'changes.json';

export function addressOf(picture: string, file: PictureFile): string {
  const files = file === 'picture.avif' || file === 'thumbnail.avif' ? pictures : changes;
  return files(`./${categoryOf(GALLERY, picture) ?? ''}/${picture}/${file}`) as string;
}

/** Undefined in a build that has only the full size. */
export function smallAddressOf(picture: string, file: 'picture.avif' | 'patches.avif'): string | undefined {
  const folder = file === 'picture.avif' ? 'pictures' : 'spot';
  return smallFiles?.(`./${folder}/${categoryOf(GALLERY, picture) ?? ''}/${picture}/small-${file}`) as
    string | undefined;
}
