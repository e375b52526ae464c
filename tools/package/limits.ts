import type { Files } from './build';
import type { Limits } from './portals';

const megabytes = (bytes: number): string => `${(bytes / 1_000_000).toFixed(2)} MB`;
const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);

/** An estimate on the high side: all of the code, styles and fonts, and the three largest other files. */
function bytesBeforePlay(files: Files): number {
  const sizes = (isCode: boolean): number[] =>
    Object.entries(files)
      .filter(([name]) => /\.(html|js|css|woff2)$/.test(name) === isCode)
      .map(([, content]) => content.length);
  return (
    sum(sizes(true)) +
    sum(
      sizes(false)
        .sort((one, other) => other - one)
        .slice(0, 3),
    )
  );
}

/** Each reason that a portal would refuse these files. */
export function breaches(files: Files, limits: Limits): string[] {
  const reasons: string[] = [];
  const check = (
    what: string,
    amount: number,
    limit = Infinity,
    show: (amount: number) => string = String,
  ): void => {
    if (amount > limit) reasons.push(`${what} is ${show(amount)}, and the limit is ${show(limit)}`);
  };
  const entries = Object.entries(files);
  check('the number of files', entries.length, limits.files);
  check('the total size', sum(entries.map(([, { length }]) => length)), limits.totalBytes, megabytes);
  check('the download before play', bytesBeforePlay(files), limits.bytesBeforePlay, megabytes);
  for (const [name, { length }] of entries) {
    check(`the size of ${name}`, length, limits.fileBytes, megabytes);
    check(`the length of the path ${name}`, name.length, limits.pathLength);
    if (/[^\w./-]/.test(name))
      reasons.push(`the name ${name} has a character other than A-Z, a-z, 0-9, _, - and .`);
  }
  const page = files['index.html'];
  if (!page) return [...reasons, 'there is no index.html at the root'];
  const [, address] =
    /(?:src|href)=["']?((?:\/|https?:)[^"'\s>]*)/.exec(new TextDecoder().decode(page)) ?? [];
  return address ? [...reasons, `index.html refers to ${address}, which is not a relative path`] : reasons;
}
