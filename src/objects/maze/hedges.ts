import { Random } from '../../logic/core/Random';
import type { Point } from '../../logic/geometry/direction';
import type { Grid } from '../../logic/maze/Grid';
import type { Context } from '../paint';
import { disc, shape, type Drawing, type Part } from './drawing';
import type { MakeStamp } from './MazeLook';
import { bricksOf, paintBand } from './walls';

const KINDS_OF_TUFT = 11;
const TUFTS_TO_A_BLOSSOM = 17;
export const HEDGE = { shade: '#0c4234', body: '#19724a', lit: '#259460', top: '#3ab473', leaf: '#6fdc94' };

export function blossom(size: number, colour: string): Drawing {
  const petal = (_: unknown, index: number): Part =>
    disc(size * Math.sin(index * 1.257), -size * Math.cos(index * 1.257), size * 0.72, colour);
  return [...Array.from({ length: 5 }, petal), disc(0, 0, size * 0.6, '#ffd23f')];
}

export const BLOSSOM_COLOURS = ['#ffa6d2', '#ffd0e8', '#fff6e0', '#cdb8ff'];

/** A clump of leaves, lit from above. */
export function tuft(random: Random): Drawing {
  const near = (reach: number): number => Math.round((random.fraction() - 0.5) * reach);
  const leaf = (colour: string): Part => {
    const side = random.pick([-1, 1]);
    return shape(`M${near(11) - side * 2} ${near(11)}q0-3.4 ${side * 4.4}-3 0 3.4 ${side * -4.4} 3`, colour);
  };
  const [x, y, size] = [near(5), near(5) - 1, 6 + random.fraction() * 1.6];
  return [
    disc(near(3), near(2), 8.4, HEDGE.body),
    disc(x, y + 1.2, size, '#17683f'),
    disc(x, y, size, random.pick([HEDGE.lit, HEDGE.lit, '#1f8454', '#2ba066'])),
    leaf(HEDGE.top),
    leaf(random.pick([HEDGE.leaf, HEDGE.top, '#4cc47e'])),
  ];
}

/** The middle of each brick, and of each join between bricks, so that no seam shows. */
function tuftPlaces(maze: Grid): Point[] {
  const isBrick = (x: number, y: number): boolean => maze.rows[y]?.[x] === 'B';
  return bricksOf(maze).flatMap(({ x, y }) =>
    [0, 1].flatMap((down) =>
      [0, 1]
        .filter((across) => isBrick(x + across, y) && isBrick(x, y + down) && isBrick(x + across, y + down))
        .map((across) => ({ x: x + 0.5 + across / 2, y: y + 0.5 + down / 2 })),
    ),
  );
}

export function paintHedges(context: Context, maze: Grid, makeStamp: MakeStamp): void {
  const random = Random.stream('hedge', 'leaves');
  const tufts = Array.from({ length: KINDS_OF_TUFT }, (_, kind) => makeStamp(`tuft ${kind}`, tuft(random)));
  const blossoms = BLOSSOM_COLOURS.map((colour) => makeStamp(`blossom ${colour}`, blossom(2.3, colour)));
  const places = tuftPlaces(maze);
  const band = (drop: number, thickness: number, colour: string): void => {
    context.translate(0, drop);
    paintBand(context, maze, thickness, colour);
    context.translate(0, -drop);
  };
  band(0.15, 0.74, HEDGE.shade);
  band(-0.03, 0.62, HEDGE.body);
  // Each place has its own dice, so that a change to one wall leaves the leaves of the others as they were.
  const spots = places.map((place) => ({ ...place, dice: Random.stream(`${place.x} ${place.y}`, 'tuft') }));
  const stray = (dice: Random): number => (dice.fraction() - 0.5) * 0.12;
  for (const { x, y, dice } of spots) dice.pick(tufts)(x + stray(dice), y - 0.03 + stray(dice));
  for (const { x, y, dice } of spots)
    if (dice.below(TUFTS_TO_A_BLOSSOM) === 0) dice.pick(blossoms)(x + stray(dice) * 2, y - 0.1 + stray(dice));
}
