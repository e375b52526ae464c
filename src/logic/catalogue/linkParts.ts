// Undoes what chat apps, mail and trackers do to a link.

const decoded = (text: string): string => new URLSearchParams(`=${text}`).get('') ?? '';

/** A hash's path, and its parameters under their names in lower case. */
export function linkParts(hash: string): { path: string; parameters: [string, string][] } {
  const whole = /[?&]/.test(hash) ? hash : decoded(hash);
  const [path = '', ...pairs] = whole
    .replace(/[?&]/, '&')
    .split(/&(?:amp;)*/)
    // A tracker may add a second `?`. A seed can have one of its own, so only the best known trackers end a seed.
    .flatMap((pair) => pair.split(/^seed=/i.test(pair) ? /\?(?=utm_\w+=|\w+clid=)/ : /\?(?=\w+=)/));
  const parameters = [...new URLSearchParams(pairs.join('&'))].map(([written, value]): [string, string] => {
    const name = written.toLowerCase();
    // Only a seed can hold a percent sign, so any other value that has one was escaped twice.
    return [name, name === 'seed' ? value : decoded(value.replaceAll('&', '%26'))];
  });
  return { path: decoded(path), parameters };
}

/** Whether so many letters added, dropped, changed or swapped turn one word into the other. */
function isWithin(slips: number, one: string, other: string): boolean {
  if (slips < 0 || one === other) return slips >= 0;
  if (one[0] === other[0]) return isWithin(slips, one.slice(1), other.slice(1));
  const [rest, itsRest] = [one.slice(1), other.slice(1)];
  const swapped = one[1] === other[0] && isWithin(slips - 1, one.charAt(0) + one.slice(2), itsRest);
  return (
    swapped ||
    isWithin(slips - 1, rest, itsRest) ||
    isWithin(slips - 1, rest, other) ||
    isWithin(slips - 1, one, itsRest)
  );
}

/** The first letter must be right, since `code`, `feed` and `track` are other people's parameters. */
export function isMisspelling(name: string, ours: string): boolean {
  return name[0] === ours[0] && isWithin(ours.length > 6 ? 2 : 1, name, ours);
}
