// How to play, in each look, from the same drawings as the game.
import { Random } from '../../../src/logic/core/Random';
import { classicLook, NEON } from '../../../src/objects/maze/classicLook';
import { halo, UNITS, type Drawing } from '../../../src/objects/maze/drawing';
import { bat, chasing, frightened, owl, sheet, type Guise } from '../../../src/objects/maze/guises';
import { blossom, BLOSSOM_COLOURS, HEDGE, tuft } from '../../../src/objects/maze/hedges';
import { lanternLook } from '../../../src/objects/maze/lanternLook';
import type { MazeLook } from '../../../src/objects/maze/MazeLook';
import { palette, tones } from '../../../src/palette';
import { arrow, points } from '../pieces';
import { box, line, put, svg, tag } from '../svg';
import { define, use } from './backdrop';

const WALL = 'M12 0H348';
const WALLS_AT = [10, 56, 102];
const RIGHT = { x: 1, y: 0 };

export function asSvg(drawing: Drawing): string {
  const paths = drawing.map(({ outline, colour, width, mirrored }) =>
    tag('path', {
      d: outline.replace(/-?[\d.]+e-\d+/g, '0'),
      fill: width ? 'none' : colour,
      stroke: width ? colour : undefined,
      'stroke-width': width,
      transform: mirrored ? 'scale(-1 1)' : undefined,
    }),
  );
  return paths.join('');
}

const tubes = WALLS_AT.map((y, index) =>
  put(0, y, NEON.map(([thickness, ...colours]) => line(WALL, colours[index] ?? '', thickness * 20)).join('')),
);

function hedges(): string[] {
  const random = Random.stream('hedge', 'help');
  const clump = [0, 1, 2, 3].map((index) => put((index * UNITS) / 2, 0, asSvg(tuft(random))));
  const hedge = [
    put(0, 2, line(WALL, HEDGE.shade, 18)),
    ...Array.from({ length: 7 }, (_, index) => use('clump', 18 + index * UNITS * 2, -1)),
  ];
  const blossoms = BLOSSOM_COLOURS.flatMap((colour, index) =>
    put(40 + index * 88, WALLS_AT[index % 3] ?? 0, asSvg(blossom(2.3, colour))),
  );
  return [
    tag('defs', {}, define('clump', ...clump), define('hedge', ...hedge)),
    ...WALLS_AT.map((y) => use('hedge', 0, y)),
    ...blossoms,
  ];
}

/** Above, flee and gather; below, take a token and turn the tables. */
function helpOf(look: MazeLook, walls: string[], chaser: Guise, prey: Guise): string {
  const hero = [...(look.glow ? halo(28, `${look.glow}14`) : []), ...look.hero(0.75, 0)];
  const corridors = [
    tag('defs', {}, define('hero', asSvg(hero)), define('coin', asSvg(look.coin))),
    ...walls,
    line('M30 27h-7m5 6h-11m13 6h-7', palette.quiet, 1.6),
    put(58, 34, asSvg(chasing(chaser, 0, RIGHT))),
    ...[162, 186, 210, 234, 258].map((x) => use('coin', x, 33)),
    use('hero', 128, 34),
    put(316, 33, points(1, tones.yellow.face), { scale: 0.65 }),
    put(84, 79, asSvg(look.token)),
    use('hero', 42, 80),
    put(136, 79, arrow(), { scale: 0.8 }),
    use('hero', 194, 80),
    put(246, 81, asSvg(frightened(prey, 0))),
    put(314, 79, points(10, tones.mint.face), { scale: 0.65 }),
  ];
  return svg(480, 150, box(0, 0, 480, 150, 16, look.floor), put(0, 0, corridors.join(''), { scale: 4 / 3 }));
}

export const help = helpOf(classicLook, tubes, sheet(tones.red), sheet(tones.cyan));
export const lanternHelp = helpOf(lanternLook, hedges(), bat, owl);
