import type { Direction } from '../geometry/direction';

/** Named after the corner that holds the right angle. */
export const TRIANGLES = ['TL', 'TR', 'BR', 'BL'] as const;
export type Triangle = (typeof TRIANGLES)[number];

/** Y and R are the yellow and red squares. */
export const SHAPES = [...TRIANGLES, 'Y', 'R'] as const;
export type ShapeName = (typeof SHAPES)[number];

export const POINTS = { Y: 2, R: 8, block: 20 } as const;

/** For each direction, the shape that joins a shape from behind. Triangles meet by their long edges. */
const PARTNER_BEHIND: Record<Direction, Partial<Record<ShapeName, ShapeName>>> = {
  left: { TL: 'BR', BL: 'TR', Y: 'Y' },
  right: { BR: 'TL', TR: 'BL', Y: 'Y' },
  up: { TL: 'BR', TR: 'BL', Y: 'Y' },
  down: { BR: 'TL', BL: 'TR', Y: 'Y' },
};

/** What two shapes become when one slides into the other, if they join. */
export function joined(
  ahead: ShapeName,
  behind: ShapeName,
  direction: Direction,
  finest: ShapeName = 'R',
): 'Y' | 'R' | undefined {
  if (ahead === finest || PARTNER_BEHIND[direction][ahead] !== behind) return undefined;
  return ahead === 'Y' ? 'R' : 'Y';
}
