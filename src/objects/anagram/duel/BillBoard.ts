import type Phaser from 'phaser';
import type { Area } from '../../../logic/geometry/Area';
import { palette } from '../../../palette';
import { ArtImage } from '../../ArtImage';
import { Board } from '../../Board';
import { animate } from '../../motion';
import { lettering, type Context } from '../../paint';
import { paintBill } from '../Showbill';
import { backArt } from './duelArt';

const SMALLEST_TYPE = 11;
/** Width over height, from which things stand side by side. */
const WIDE = 1.35;

export type Shape = 'wide' | 'tall';
/** From where to where, as shares of a length. */
export type Span = readonly [number, number];

export function partOf({ x, y, width, height }: Area, [left, right]: Span, [top, bottom]: Span): Area {
  return {
    x: x + width * left,
    y: y + height * top,
    width: width * (right - left),
    height: height * (bottom - top),
  };
}

/** A showbill that takes the whole of the table's room. */
export abstract class BillBoard extends Board {
  protected readonly bill: Area;
  protected readonly shape: Shape;
  /** What `unveil` holds back, with its time. */
  protected readonly pops: [ArtImage, number][] = [];
  protected readonly turns: [ArtImage, number][] = [];

  constructor(
    scene: Phaser.Scene,
    private readonly room: Area,
  ) {
    super(scene);
    const width = Math.round(Math.min(room.width, room.height * 2));
    const height = Math.round(Math.min(room.height, room.width * 1.15));
    this.bill = {
      x: room.x + (room.width - width) / 2,
      y: room.y + (room.height - height) / 2,
      width,
      height,
    };
    this.shape = width > height * WIDE ? 'wide' : 'tall';
    this.place('bill', this.bill, (context) => paintBill(context, width, height));
  }

  get areas(): Area[] {
    return [this.room];
  }

  /** Plays it out: each word turns over in its turn. */
  unveil(): void {
    for (const [part, delay] of this.pops)
      animate(part.setScale(0), { scale: 1, delay, duration: 260, ease: 'Back.easeOut' });
    for (const [tile, delay] of this.turns) {
      const back = new ArtImage(this, tile.x, tile.y, backArt(tile));
      animate(back, { scaleX: 0, delay, duration: 90, onComplete: () => back.destroy() });
      animate(tile.setScale(0, 1), { scaleX: 1, delay: delay + 90, duration: 160, ease: 'Back.easeOut' });
    }
  }

  protected place(name: string, area: Area, paint: (context: Context) => void): ArtImage {
    const [width, height] = [Math.ceil(area.width), Math.ceil(area.height)];
    return new ArtImage(this, area.x + width / 2, area.y + height / 2, { name, width, height, paint });
  }

  /** One line, as large as the area allows. */
  protected write(words: string, area: Area, colour: string = palette.text): ArtImage {
    const size = Math.max(SMALLEST_TYPE, area.height * 0.74);
    const height = size * 1.5;
    const style = { x: area.width / 2, y: height / 2, size, colour, maxWidth: area.width };
    const line = { ...area, y: area.y + (area.height - height) / 2, height };
    return this.place(`${words} ${colour}`, line, (context) => lettering(context, words, style));
  }
}
