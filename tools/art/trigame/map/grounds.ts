// Each chapter's ground, and the step up from one to the next, which both pictures draw alike.
import { Random } from '../../../../src/logic/core/Random';
import type { Point } from '../../../../src/logic/geometry/direction';
import { at } from '../../../../src/logic/helpers/at';
import { GLASS, type Glass } from '../../../../src/objects/trigame/glass';
import { FRAMES, trailOf, type FrameShape } from '../../../../src/ui/journey/trails';
import { pattern, shadow } from '../../scenery';
import { box, line, put, shape } from '../../svg';
import { stand, type Prop, type Standing } from '../../terrain';
import { boulder, bush, cliff, crystals, pine, written } from './nature';
import { copies, glow, ICE, LEAF, METAL, prop, SHADE, SNOW, STONE, tones, type Tones } from './paints';
import { HORIZON } from './sky';

interface Ground {
  soil: Tones;
  rock: Tones;
  /** A small mark, strewn all over. */
  grain: string;
  /** What stands on the step up to it. */
  hedge: Prop;
  /** On its gateposts. */
  glass: Glass;
}

export const SANDSTONE = tones('#e8a070', '#bd7060', '#864658');
export const MEADOW = tones('#63c084', '#32936c', '#17605a');
export const FIR = tones('#4a9ab8', '#24688c', '#17466e');

export const GROUNDS: Ground[] = [
  {
    soil: tones('#3563a6', '#264f92', '#1d3f7c'),
    rock: STONE,
    grain: line('M-16 0h12m9 0h10M-6 8h13', '#3059a0', 6) + line('M-20 8h5M-2-8h10', '#204586', 6),
    hedge: bush(LEAF, GLASS.red.pale),
    glass: GLASS.green,
  },
  {
    soil: tones('#a8697a', '#7f4c6c', '#633a60'),
    rock: SANDSTONE,
    grain: line('M-14 0-4 2 2-2 12 0M-4 2-2 7', '#6d4064', 1.8) + line('M16 9h3M-18-8h1', '#996075', 3),
    hedge: boulder(STONE),
    glass: GLASS.red,
  },
  {
    soil: tones('#2f8f72', '#1b6c62', '#145556'),
    rock: tones('#b98660', '#8a5c50', '#5c3c48'),
    grain: line('M-5 0-8-6M0 0V-8M5 0 8-5', '#28816c', 2) + line('M16 9h7', '#165e5a', 3),
    hedge: bush(MEADOW, GLASS.yellow.face),
    glass: GLASS.yellow,
  },
  {
    soil: tones('#d3e6fb', '#9cc0ee', '#7ea3e0'),
    rock: ICE,
    grain: line('M-16 0Q0-7 16 0', '#b2d0f5', 3) + line('M4 6h14', '#8fb4e8', 2.5),
    hedge: pine(FIR, SNOW),
    glass: GLASS.cyan,
  },
  {
    soil: tones('#6a52c6', '#452f9a', '#35237e'),
    rock: tones('#b79cff', '#8666dc', '#5a3eb0'),
    grain: shape('M-12 0 0-5 12 0 0 5Z', '#4f39a8') + line('M18 8h0', '#8f78e6', 2.4),
    hedge: crystals(GLASS.violet, 'violet'),
    glass: GLASS.violet,
  },
];

/** The tile divides both frames, so that it runs on across a join. */
export function covered(outline: string, { soil, grain }: Ground): string {
  const strewn = copies(
    grain,
    '30,20 128,34,-.8 236,18,.9 78,84,-1 190,96,1.1 272,120,-.8 28,150,.8 130,166 222,178,-1',
  );
  return shape(outline, soil.face) + shape(outline, pattern(300, 200, strewn));
}

/** How far a step may wander from its join. */
export const VERGE = 76;

const gatepost = ({ light, face }: Glass): Prop =>
  prop(
    26,
    66,
    shadow(16, SHADE) + glow(0, -52, 36),
    box(-10, -36, 20, 37, 2, STONE.light) + box(3, -36, 7, 37, 1, STONE.dark),
    line('M-11-1H11', STONE.face, 6) + line('M-11-36H11', METAL.face, 5),
    shape('M0-68-10-53 0-38Z', light) + shape('M0-68 10-53 0-38Z', face),
  );

interface Step {
  ground: string;
  stairs: string;
  standing: Standing[];
}

/** The step up into `chapter`, for its own picture or for the one before. */
export function stepInto(chapter: number, frame: FrameShape, isOwn: boolean): Step {
  const isTall = frame === 'tall';
  const { width, height } = FRAMES[frame];
  const gate = at(trailOf(frame, chapter).road, 0);
  const [crossing, length] = isTall ? [gate.x, width] : [gate.y, height];
  const random = Random.stream(`${frame} ${chapter}`, 'step');
  const pointAt = (along: number, onward: number): Point =>
    isTall ? { x: along, y: (isOwn ? height : 0) - onward } : { x: (isOwn ? 0 : width) + onward, y: along };
  const swing = (along: number): number =>
    Math.round(Math.sin((along - crossing) / (isTall ? 88 : 62)) * (isTall ? 30 : -38) + (isTall ? 14 : 6));

  const edge = Array.from({ length: Math.ceil(length / 27) + 3 }, (_, index) => {
    const along = index * 27 - 30 + random.below(12);
    const jut = isTall ? 0 : (index % 2) * 18 - 9;
    return pointAt(along, swing(along) + jut + random.below(13) - 6);
  });
  const foot = edge.map(({ x, y }) => ({ x: x - (isTall ? 0 : 16), y: y + 28 + random.below(10) }));
  const side = (onward: number): string =>
    `M${written([...edge, pointAt(length + 60, onward), pointAt(-60, onward)])}Z`;
  const [below, above] = [at(GROUNDS, chapter - 1), at(GROUNDS, chapter)];

  const flight =
    box(-29, -33, 62, 70, 6, SHADE) +
    box(-30, -32, 60, 64, 4, STONE.face) +
    line('M-24-26v52M-12-26v52M0-26v52M12-26v52M24-26v52', STONE.light, 7) +
    line('M-30-31H30M-30 31H30', STONE.dark, 8) +
    line('M-30-33H30M-30 29H30', STONE.light, 4);
  const middle = pointAt(crossing, 0);
  const standAt = (piece: Prop, along: number, onward: number, scale: number): Standing => {
    const { x, y } = pointAt(along, onward);
    return stand(piece, x, y, scale);
  };
  const offsets = [-420, -385, -290, -180, -140, 150, 255, 290, 385];
  const hedges = [...offsets.map((offset) => crossing + offset), ...(isTall ? [] : [HORIZON + 6])]
    .filter((along) => along > (isTall ? 0 : HORIZON) && along < length)
    .map((along) =>
      standAt(above.hedge, along, swing(along) + (isTall ? 12 : 26), 0.55 + random.below(5) / 10),
    );
  const gateposts = (isTall ? [-42, 42] : [-34, 54]).map((aside) =>
    standAt(gatepost(above.glass), crossing + aside, isTall ? -32 : -24, isTall ? 1 : 0.85),
  );
  return {
    ground:
      covered(side(-VERGE), below) +
      cliff(edge, foot, above.rock) +
      covered(side(VERGE), above) +
      line(`M${written(edge)}`, above.soil.light, 5),
    stairs: put(middle.x, middle.y, flight, { turn: isTall ? -90 : 0 }),
    standing: [...hedges, ...gateposts],
  };
}
