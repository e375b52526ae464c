import type { Rack } from '../../../logic/anagram/duel/rack';
import { BLANK, specialOf } from '../../../logic/anagram/letters';
import type { Area } from '../../../logic/geometry/Area';
import { palette, tones, type Tone } from '../../../palette';
import type { Art } from '../../Art';
import { lettering, polygon, roundedBox, star, type Context } from '../../paint';
import { letterArt } from '../letterArt';
import { paintBadge, SPECIAL_TONES } from '../specials';

type Size = Pick<Area, 'width' | 'height'>;

/** A tile of this rack, with its badge if it has a rule. The blank shows any letter that it stands for. */
export function tileArt(
  letter: string,
  rack: Rack,
  { width, height }: Size,
  tone: Tone,
  standsFor = BLANK,
): Art {
  const special = specialOf(rack, letter);
  if (!special) return letterArt(letter, width, height, tone);
  const plain = letterArt(letter.replace(BLANK, standsFor), width, height, SPECIAL_TONES[special]);
  const radius = width * 0.17;
  const paint = (context: Context): void => {
    plain.paint(context);
    paintBadge(context, special, { x: width - radius, y: radius }, radius);
  };
  return { ...plain, name: `${plain.name} ${special}`, paint };
}

/** A tile that lies face down. */
export function backArt({ width, height }: Size): Art {
  const paint = (context: Context): void => {
    const rim = width * 0.08;
    roundedBox(context, { x: 0, y: 0, width, height }, width * 0.17, palette.text);
    roundedBox(
      context,
      { x: rim, y: rim, width: width - 2 * rim, height: height - 2 * rim },
      width * 0.11,
      '#4434a8',
    );
    star(context, { x: width / 2, y: height / 2 }, width * 0.28, tones.yellow.face);
  };
  return { name: 'back', width, height, paint };
}

/** A letter of a hint, or a dot for one that the hint keeps back, in an empty slot. */
export function ghostArt(letter: string, { width, height }: Size): Art {
  const paint = (context: Context): void =>
    lettering(context, letter.replace('_', '·'), {
      x: width / 2,
      y: height * 0.46,
      size: width * 0.68,
      colour: tones.yellow.face,
    });
  return { name: `ghost ${letter}`, width, height, paint };
}

/** For whoever takes a round. */
export function crownArt(size: number): Art {
  const half = [
    { x: 0.33, y: 0.5 },
    { x: 0.08, y: 0.28 },
    { x: 0.16, y: 0.8 },
  ];
  const outline = [{ x: 0.5, y: 0.14 }, ...half, ...half.map(({ x, y }) => ({ x: 1 - x, y })).reverse()];
  const points = outline.map(({ x, y }) => ({ x: x * size, y: y * size }));
  const paint = (context: Context): void => {
    polygon(context, points, size * 0.08, palette.ground);
    polygon(context, points, size * 0.03, tones.yellow.face);
    roundedBox(
      context,
      { x: size * 0.14, y: size * 0.68, width: size * 0.72, height: size * 0.08 },
      0,
      tones.yellow.edge,
    );
  };
  return { name: 'crown', width: size, height: size, paint };
}
