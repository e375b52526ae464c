import { darker, lighter, type Colour } from './colour';
import { line, markup, place, polygon, type Art, type Paint, type Point } from './svg';

/** To the right, up, and away from the viewer. */
export type Triple = readonly [x: number, y: number, z: number];

/** Draws solid things through a projection. Callers keep the order: far things first. */
export class Space {
  constructor(readonly point: (x: number, y: number, z: number) => Point) {}

  face(corners: readonly Triple[], fill: Paint): string {
    return polygon(
      corners.flatMap((corner) => this.point(...corner)),
      fill,
    );
  }

  edge(corners: readonly Triple[], colour: Paint, width: number): string {
    return line(
      corners.flatMap((corner) => this.point(...corner)),
      colour,
      width,
    );
  }

  /** A level rectangle. */
  level([x, y, z]: Triple, width: number, depth: number, fill: Paint): string {
    return this.face(
      [
        [x, y, z],
        [x + width, y, z],
        [x + width, y, z + depth],
        [x, y, z + depth],
      ],
      fill,
    );
  }

  /** An upright rectangle that faces the viewer. */
  front([x, y, z]: Triple, width: number, height: number, fill: Paint): string {
    return this.face(
      [
        [x, y, z],
        [x + width, y, z],
        [x + width, y + height, z],
        [x, y + height, z],
      ],
      fill,
    );
  }

  /** An upright rectangle that runs away from the viewer. */
  side([x, y, z]: Triple, depth: number, height: number, fill: Paint): string {
    return this.face(
      [
        [x, y, z],
        [x, y, z + depth],
        [x, y + height, z + depth],
        [x, y + height, z],
      ],
      fill,
    );
  }

  /** The visible faces of a box in three tones, from its near lower left corner. */
  box([x, y, z]: Triple, [width, height, depth]: Triple, colour: Colour, top = lighter(colour)): Art {
    const drift = (right: number, up: number, axis: 0 | 1): number =>
      this.point(x + right, y + up, z + depth)[axis] - this.point(x + right, y + up, z)[axis];
    return [
      drift(0, 0, 0) < 0 && this.side([x, y, z], depth, height, darker(colour)),
      drift(width, 0, 0) > 0 && this.side([x + width, y, z], depth, height, darker(colour)),
      drift(0, 0, 1) > 0 && this.level([x, y, z], width, depth, darker(colour, 0.35)),
      drift(0, height, 1) < 0 && this.level([x, y + height, z], width, depth, top),
      this.front([x, y, z], width, height, colour),
    ];
  }

  /** Lays flat art on a plane. It is exact only where the projection is parallel, so keep it small in perspective. */
  decal([x, y, z]: Triple, plane: 'front' | 'left' | 'right' | 'level', art: Art): string {
    const [left, top] = this.point(x, y, z);
    const across = { front: [1, 0], level: [1, 0], left: [0, 1], right: [0, -1] } as const;
    const [right, away] = across[plane];
    const steps = [
      this.point(x + right, y, z + away),
      plane === 'level' ? this.point(x, y, z - 1) : this.point(x, y - 1, z),
    ].flatMap(([stepX, stepY]) => [stepX - left, stepY - top]);
    return `<g transform="matrix(${steps.join(' ')} ${left} ${top})">${markup(art)}</g>`;
  }

  /** Stands art upright at a place, as large as its distance makes it. */
  stand([x, y, z]: Triple, art: Art): string {
    const [left, foot] = this.point(x, y, z);
    return place(left, foot, art, { scale: foot - this.point(x, y + 1, z)[1] });
  }
}

/** One-point perspective. Where z is 0 a unit is a pixel, x is as in the picture, and y rises from `ground`. */
export const perspective = ([eyeX, eyeY]: Point, ground: number, distance: number): Space =>
  new Space((x, y, z) => {
    const scale = distance / (distance + z);
    return [eyeX + (x - eyeX) * scale, eyeY + (ground - y - eyeY) * scale];
  });

/** A parallel view from above a corner: x runs down to the right, and z up to the right. */
export const isometric = ([left, top]: Point): Space =>
  new Space((x, y, z) => [left + (x + z) * 0.9, top + (x - z) * 0.42 - y]);
