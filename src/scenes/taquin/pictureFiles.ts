// Every folder under assets/pictures/<category>/ is a picture, so the set-up finds a new one by itself.
const files = import.meta.webpackContext('../../../assets/pictures', {
  regExp: /^\.\/\w+\/[\w-]+\/(square|thumbnail)\.avif$/,
});
const paths = files.keys().sort();
const idIn = (path: string): string => path.split('/')[2] ?? '';

/** The addresses of one rendition, by picture. */
const addressesOf = (name: string): ReadonlyMap<string, string> =>
  new Map(paths.filter((path) => path.endsWith(name)).map((path) => [idIn(path), files(path) as string]));

export const SQUARES = addressesOf('square.avif');
export const THUMBNAILS = addressesOf('thumbnail.avif');
