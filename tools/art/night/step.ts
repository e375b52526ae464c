// A chapter's ground, and the step from one to the next, which both pictures draw alike.
import { Random } from '../../../src/logic/core/Random';
import type { Point } from '../../../src/logic/geometry/direction';
import { at } from '../../../src/logic/helpers/at';
import { FRAMES, trailOf, type FrameShape } from '../../../src/ui/journey/trails';
import { pattern } from '../scenery';
import { box, line, put, shape } from '../svg';
import { stand, type Prop, type Standing } from '../terrain';
import { cliff, written } from './nature';
import { copies, SHADE, STONE, type Tones } from './paints';
import { HORIZON } from './sky';

export interface Ground {
  soil: Tones;
  /** The cliff of the step up to it. Level ground has none. */
  rock?: Tones;
  /** A small mark, strewn all over. */
  grain: string;
  /** What stands on the step up to it. */
  hedge: Prop;
  gatepost: Prop;
  /** Drawn along its edge: a shore, a wall or a rope. */
  brim?: (outline: string) => string;
  /** Where the road crosses the join, in place of stairs. The road runs over it from left to right. */
  threshold?: string;
}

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

interface Step {
  ground: string;
  stairs: string;
  standing: Standing[];
}

/** The step up into `chapter`, for its own picture or for the one before. */
export function stepInto(grounds: Ground[], chapter: number, frame: FrameShape, isOwn: boolean): Step {
  const isTall = frame === 'tall';
  const { width, height } = FRAMES[frame];
  const gate = at(trailOf(frame, chapter).road, 0);
  const [crossing, length] = isTall ? [gate.x, width] : [gate.y, height];
  const random = Random.stream(`${frame} ${chapter}`, 'step');
  const pointAt = (along: number, onward: number): Point =>
    isTall ? { x: along, y: (isOwn ? height : 0) - onward } : { x: (isOwn ? 0 : width) + onward, y: along };
  const swing = (along: number): number =>
    Math.round(Math.sin((along - crossing) / (isTall ? 88 : 62)) * (isTall ? 30 : -38) + (isTall ? 14 : 6));

  const [below, above] = [at(grounds, chapter - 1), at(grounds, chapter)];
  const edge = Array.from({ length: Math.ceil(length / 27) + 3 }, (_, index) => {
    const along = index * 27 - 30 + random.below(12);
    const jut = isTall || !above.rock ? 0 : (index % 2) * 18 - 9;
    return pointAt(along, swing(along) + jut + random.below(13) - 6);
  });
  const foot = edge.map(({ x, y }) => ({ x: x - (isTall ? 0 : 16), y: y + 28 + random.below(10) }));
  const side = (onward: number): string =>
    `M${written([...edge, pointAt(length + 60, onward), pointAt(-60, onward)])}Z`;

  const flight =
    box(-29, -33, 62, 70, 6, SHADE) +
    box(-30, -32, 60, 64, 4, STONE.face) +
    line('M-24-26v52M-12-26v52M0-26v52M12-26v52M24-26v52', STONE.light, 7) +
    line('M-30-31H30M-30 31H30', STONE.dark, 8) +
    line('M-30-33H30M-30 29H30', STONE.light, 4);
  const outline = `M${written(edge)}`;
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
    standAt(above.gatepost, crossing + aside, isTall ? -32 : -24, isTall ? 1 : 0.85),
  );
  return {
    ground:
      covered(side(-VERGE), below) +
      (above.rock ? cliff(edge, foot, above.rock) : '') +
      covered(side(VERGE), above) +
      (above.brim?.(outline) ?? line(outline, above.soil.light, 5)),
    stairs: put(middle.x, middle.y, above.threshold ?? flight, { turn: isTall ? -90 : 0 }),
    standing: [...hedges, ...gateposts],
  };
}
