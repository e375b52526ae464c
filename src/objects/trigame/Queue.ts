import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import type { Triangle } from '../../logic/trigame/shapes';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { animateOnly } from '../motion';
import { entryArt } from './fixtureArt';
import { packed } from './packed';
import { pieceArt } from './pieceArt';

/** One line shows their order best, so they take a second only below this share of the next one's room. */
const LEAST_IN_LINE = 0.45;

/** The triangles still to come, along their room. The next one is large, in the same brackets as the entry. */
export class Queue {
  private readonly size: number;
  private readonly places: (Point & { scale: number })[];
  private readonly waiting: ArtImage[];

  /** `longest` is the length that it began with, so that an undo moves nothing about. */
  constructor(board: Board, room: Area, queue: readonly Triangle[], longest: number) {
    const isWide = room.width > room.height;
    const side = Math.floor(Math.min(room.width, room.height, Math.max(room.width, room.height) * 0.45));
    const [head, rest] = isWide
      ? [
          { ...room, width: side },
          { ...room, x: room.x + side + 2, width: room.width - side - 2 },
        ]
      : [
          { ...room, height: side },
          { ...room, y: room.y + side + 2, height: room.height - side - 2 },
        ];
    const inOneLine = (isWide ? rest.width : rest.height) / (longest - 1);
    const largest = Math.min(side * 0.62, Math.max(side * LEAST_IN_LINE, inOneLine));
    const { size, places } = packed(rest, longest - 1, largest);
    const { x, y } = centreOf(head);
    this.size = Math.round(side * 0.7);
    this.places = [
      { x, y, scale: 1 },
      ...places.map((place) => ({ ...place, scale: (size * 0.78) / this.size })),
    ];
    new ArtImage(board, x, y, entryArt(side));
    this.waiting = queue.map((shape, index) => {
      const { x, y, scale } = at(this.places, index);
      return new ArtImage(board, x, y, pieceArt(shape, this.size)).setScale(scale).setName(`queued ${shape}`);
    });
  }

  advance(): void {
    this.waiting.shift()?.setVisible(false);
    this.waiting.forEach((image, index) => animateOnly(image, { ...at(this.places, index), duration: 240 }));
  }
}
