import { categoryOf, type Gallery } from '../../logic/spot/gallery';
import { CATEGORIES } from '../../logic/spot/picture';

// Every folder under assets/spot/<category>/ is a picture, so free play finds a new one by itself.
const files = import.meta.webpackContext('../../../assets/spot', {
  regExp: /^\.\/\w+\/[\w-]+\/(picture\.avif|patches\.avif|changes\.json)$/,
});
const paths = files.keys().sort();

export const GALLERY: Gallery = Object.fromEntries(
  CATEGORIES.map((category) => [
    category,
    paths
      .filter((path) => path.startsWith(`./${category}/`) && path.endsWith('.json'))
      .map((path) => path.split('/')[2] ?? ''),
  ]),
);

export function addressOf(picture: string, file: 'picture.avif' | 'patches.avif' | 'changes.json'): string {
  return files(`./${categoryOf(GALLERY, picture) ?? ''}/${picture}/${file}`) as string;
}
