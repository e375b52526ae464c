import type { Random } from '../core/Random';
import { BLANK_PAGE, type Page } from '../records/album';
import { goesWith } from './chooseChanges';
import { CLEAR_PIXELS, type Change } from './picture';

/** The least and the most pixels that a change of each subtlety alters. */
export const SUBTLETIES = {
  bold: [900, Infinity],
  clear: [CLEAR_PIXELS, Infinity],
  fine: [350, 800],
  faint: [0, 450],
} as const;
export type Subtlety = keyof typeof SUBTLETIES;

/** What a deal asks of one picture. */
export interface Difficulty {
  differences: number;
  subtlety: Subtlety;
}

/** 1 for a change of that subtlety, and more the further it is from it. */
function misfit({ pixels, kind }: Change, subtlety: Subtlety): number {
  const [least, most] = SUBTLETIES[subtlety];
  // Turning a thing round alters many pixels, and is still easy to overlook.
  if (subtlety === 'bold' && kind === 'mirrored') return 2;
  return Math.max(1, least / pixels, pixels / most);
}

/** The earliest of the candidates that make up the count, backing out of any choice that leaves no room. */
function firstThatFit(
  candidates: readonly Change[],
  count: number,
  chosen: Change[] = [],
): Change[] | undefined {
  if (chosen.length === count) return chosen;
  for (const [index, change] of candidates.entries()) {
    if (chosen.length + candidates.length - index < count) break;
    const more = [...chosen, change];
    const rest = candidates.slice(index + 1).filter((other) => goesWith(more, other, count));
    const whole = firstThatFit(rest, count, more);
    if (whole) return whole;
  }
  return undefined;
}

/**
 * Changes that the page's latest plays did not hold, as far as the picture has room for them.
 * `first` says which matters more among those: being of the subtlety, or being still unfound.
 */
export function freshChanges(
  changes: readonly Change[],
  { differences, subtlety }: Difficulty,
  random: Random,
  { found, recent }: Page = BLANK_PAGE,
  first: 'subtlety' | 'unfound' = 'subtlety',
): Change[] {
  // Where few are of the subtlety, the nearest count as well, or every first deal would be alike.
  const misfits = changes.map((change) => misfit(change, subtlety)).sort((a, b) => a - b);
  const nearEnough = misfits[2 * differences + 1] ?? 1;
  const rank = (change: Change): number => Math.max(nearEnough, misfit(change, subtlety));
  const bySubtlety = (a: Change, b: Change): number => rank(a) - rank(b);
  const byFound = (a: Change, b: Change): number =>
    Number(found.includes(a.id)) - Number(found.includes(b.id));
  const wanted = random
    .shuffled(changes)
    .sort((a, b) =>
      first === 'unfound' ? byFound(a, b) || bySubtlety(a, b) : bySubtlety(a, b) || byFound(a, b),
    );

  // The oldest play's changes are the first to be let back in, and they queue behind the rest.
  let candidates: Change[] = [];
  for (let plays = recent.length; plays >= 0; plays--) {
    const barred = recent.slice(0, plays).flat();
    candidates = [...new Set([...candidates, ...wanted.filter(({ id }) => !barred.includes(id))])];
    const chosen = firstThatFit(candidates, differences);
    if (chosen) return chosen;
  }
  throw new Error(`The picture has no ${differences} changes that go together`);
}
