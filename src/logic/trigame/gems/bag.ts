// The bag holds what is left of one triangle of each kind. It has no order, so it hides nothing that a player could not count.
import { TRIANGLES, type Triangle } from '../shapes';

/** What the next draw is made from: an empty bag is filled again. */
export const refilled = (bag: readonly Triangle[]): readonly Triangle[] => (bag.length > 0 ? bag : TRIANGLES);

export function without(bag: readonly Triangle[], triangle: Triangle): Triangle[] {
  const place = bag.indexOf(triangle);
  return bag.filter((_, index) => index !== place);
}

/**
 * Makes up for a triangle that was turned, by dealing its old shape in place of its new one.
 * Otherwise each rescue would leave two triangles without partners for the rest of the game.
 */
export function madeUpFor(bag: readonly Triangle[], from: Triangle, to: Triangle): Triangle[] {
  return [...without(bag.includes(to) ? bag : [...bag, ...TRIANGLES], to), from];
}
