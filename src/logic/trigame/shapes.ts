import type { Direction } from '../geometry/direction';
import { at } from '../helpers/at';

/** Named after the corner that holds the right angle. */
export const TRIANGLES = ['TL', 'TR', 'BR', 'BL'] as const;
export type Triangle = (typeof TRIANGLES)[number];

/** Y and R are the yellow and red squares. These are all the shapes outside the gems mode. */
export const SHAPES = [...TRIANGLES, 'Y', 'R'] as const;
export type PlainShape = (typeof SHAPES)[number];

/** Named after their rungs of the ladder. */
export const GEMS = ['G3', 'G4', 'G5', 'G6', 'G7', 'G8', 'G9', 'G10', 'G11', 'G12'] as const;
export type Gem = (typeof GEMS)[number];

/** Two of one rung join into the next. */
export const LADDER = ['Y', 'R', ...GEMS] as const;
export type Square = (typeof LADDER)[number];

/** The top of the ladder, which joins no further. */
export const FINEST: Gem = 'G12';

export const EVERY_SHAPE = [...TRIANGLES, ...LADDER] as const;
export type ShapeName = (typeof EVERY_SHAPE)[number];

export const POINTS = { Y: 2, R: 8, block: 20 } as const;

/** At least double with each rung, since a gem takes twice the moves of the one before. */
const GEM_POINTS: Record<Gem, number> = {
  G3: 20,
  G4: 50,
  G5: 100,
  G6: 250,
  G7: 500,
  G8: 1000,
  G9: 2500,
  G10: 5000,
  G11: 10_000,
  G12: 25_000,
};

/** For each direction, the triangle that joins a triangle from behind. They meet by their long edges. */
const PARTNER_BEHIND: Record<Direction, Partial<Record<Triangle, Triangle>>> = {
  left: { TL: 'BR', BL: 'TR' },
  right: { BR: 'TL', TR: 'BL' },
  up: { TL: 'BR', TR: 'BL' },
  down: { BR: 'TL', BL: 'TR' },
};

export const isTriangle = (shape: ShapeName): shape is Triangle => TRIANGLES.some((each) => each === shape);

export const clockwise = (triangle: Triangle): Triangle =>
  at(TRIANGLES, (TRIANGLES.indexOf(triangle) + 1) % TRIANGLES.length);

export const isGem = (shape: ShapeName): shape is Gem => GEMS.some((each) => each === shape);

/** Yellow is the first, and a triangle is on none: 0. */
export const rungOf = (shape: ShapeName): number => LADDER.findIndex((each) => each === shape) + 1;

/** What the join that makes a square earns. */
export const pointsFor = (square: Square): number => (isGem(square) ? GEM_POINTS[square] : POINTS[square]);

/** What two shapes become when one slides into the other, if they join. Nothing joins into more than `finest`. */
export function joined(
  ahead: ShapeName,
  behind: ShapeName,
  direction: Direction,
  finest: ShapeName = 'R',
): Square | undefined {
  if (isTriangle(ahead)) return PARTNER_BEHIND[direction][ahead] === behind ? 'Y' : undefined;
  return ahead === behind && ahead !== finest ? LADDER[rungOf(ahead)] : undefined;
}
