import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import { specialOf } from '../../../logic/anagram/letters';
import { centreOf, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import { tones } from '../../../palette';
import type { Art } from '../../Art';
import { ArtImage } from '../../ArtImage';
import { Backcloth } from '../../Backcloth';
import type { Board } from '../../Board';
import { LiveDrawing } from '../../LiveDrawing';
import { animateOnly } from '../../motion';
import { polyline } from '../../paint';
import { circleArt, coinArt, emblemArt, haloArt } from './huntArt';
import { layOutWheel, type WheelLayout } from './layout';

/** The rack in a ring, so that a finger can slide from any letter to any other. */
export class Wheel {
  readonly layout: WheelLayout;
  /** Where a sliding finger is, which the thread follows. */
  finger: Point | undefined;
  private readonly coins: ArtImage[];
  private readonly emblem: ArtImage;
  private readonly halo: ArtImage;

  constructor(
    board: Board,
    room: Area,
    private readonly hunt: Hunt,
  ) {
    this.layout = layOutWheel(room, hunt.rack.letters.length);
    const { area, side } = this.layout;
    new Backcloth(board, area.x, area.y, circleArt(area.width));
    this.emblem = new ArtImage(board, 0, 0, emblemArt(Math.round(area.width * 0.3))).copyPosition(
      centreOf(area),
    );
    new LiveDrawing(board, 'thread', (context) => {
      const points = hunt.round.answer.map((tile) => this.seatOf(tile));
      if (points.length > 0 && this.finger) points.push(this.finger);
      polyline(context, points, side * 0.3, `${tones.mint.face}40`);
      polyline(context, points, side * 0.14, tones.mint.face);
    }).setDepth(1);
    this.coins = Array.from(hunt.rack.letters, (_, tile) => {
      const { x, y } = this.seatOf(tile);
      return new ArtImage(board, x, y).setDepth(2);
    });
    this.halo = new ArtImage(board, 0, 0, haloArt(side)).setDepth(1).setVisible(false);
    this.show();
  }

  get pickedArt(): Art[] {
    return this.coins.map((_, tile) => this.artOf(tile, true));
  }

  seatOf(tile: number): Point {
    return at(this.layout.seats, this.hunt.round.order.indexOf(tile));
  }

  /** The nearest tile, if the point is within `reach` times its radius. */
  tileAt({ x, y }: Point, reach: number): number | undefined {
    const distances = this.layout.seats.map((seat) => Math.hypot(seat.x - x, seat.y - y));
    const least = Math.min(...distances);
    return least <= (reach * this.layout.side) / 2
      ? this.hunt.round.order[distances.indexOf(least)]
      : undefined;
  }

  show(): void {
    const { answer, isClosed } = this.hunt.round;
    this.coins.forEach((coin, tile) =>
      coin.setArt(this.artOf(tile, answer.includes(tile))).setVisible(!isClosed),
    );
    this.emblem.setVisible(!isClosed);
  }

  /** Each tile spins to its seat: from where it is after a shuffle, or out of the circle's middle in a deal. */
  spin({ dealt = false } = {}): void {
    this.coins.forEach((coin, tile) => {
      if (dealt) coin.copyPosition(centreOf(this.layout.area)).setScale(0);
      const flight = { ...this.seatOf(tile), scale: 1, angle: 0, delay: dealt ? tile * 30 : 0 };
      animateOnly(coin.setAngle(-179), { ...flight, duration: 320, ease: 'Back.easeOut' });
    });
  }

  /** For a tile that has been picked, or that a word should have had. */
  pulse(tile: number, scale: number): void {
    const coin = at(this.coins, tile).copyPosition(this.seatOf(tile)).setAngle(0);
    animateOnly(coin, { scale: { from: scale, to: 1 }, duration: 300, ease: 'Back.easeOut' });
  }

  choose(seat: number | undefined): void {
    this.halo.setVisible(seat !== undefined).copyPosition(at(this.layout.seats, seat ?? 0));
  }

  private artOf(tile: number, isPicked: boolean): Art {
    const { rack } = this.hunt;
    const letter = at(rack.letters, tile);
    return coinArt(letter, this.layout.side, specialOf(rack, letter), isPicked);
  }
}
