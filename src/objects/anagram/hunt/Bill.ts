import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import { centreOf, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import { palette, tones } from '../../../palette';
import type { Art } from '../../Art';
import { ArtImage } from '../../ArtImage';
import { Backcloth } from '../../Backcloth';
import type { Board } from '../../Board';
import { burst } from '../../effects';
import { LiveDrawing } from '../../LiveDrawing';
import { animateOnly } from '../../motion';
import { paintBill } from '../Showbill';
import { cellArt } from './huntArt';

const FLIGHT_MILLISECONDS = 340;
const STAGGER_MILLISECONDS = 45;

/** The blanks for a rack's words, on velvet. */
export class Bill {
  private readonly cells = new Map<string, ArtImage[]>();
  private readonly frame: LiveDrawing;

  constructor(
    private readonly board: Board,
    area: Area,
    private readonly places: Area[],
    private readonly hunt: Hunt,
  ) {
    const { x, y, width, height } = area;
    new Backcloth(board, x, y, {
      name: 'bill',
      width,
      height,
      paint: (context) => paintBill(context, width, height),
    });
    for (const word of hunt.rack.words) {
      const cells = Array.from(word, (_, index) => new ArtImage(board, 0, 0, this.artOf(word, index)));
      this.cells.set(word, cells);
      this.settle(word);
    }
    this.frame = new LiveDrawing(board, 'chosen word').setVisible(false);
  }

  /** Those that can be read, and so asked about. */
  get shownWords(): string[] {
    const { rack, round } = this.hunt;
    return rack.words.filter((word) => round.isClosed || round.found.includes(word));
  }

  placeOf(word: string): Area {
    return at(this.places, this.hunt.rack.words.indexOf(word));
  }

  /** The nearest shown word within a finger's width, since cells can be much smaller than one. */
  wordAt({ x, y }: Point): string | undefined {
    const distance = (word: string): number => {
      const place = this.placeOf(word);
      const middle = centreOf(place);
      const across = Math.max(0, Math.abs(x - middle.x) - place.width / 2);
      return Math.hypot(across, Math.max(0, Math.abs(y - middle.y) - place.height / 2));
    };
    return this.shownWords
      .filter((word) => distance(word) <= 16)
      .sort((one, other) => distance(one) - distance(other))[0];
  }

  /** A found word's letters fly up from the answer. */
  receive(word: string, slots: Area[]): void {
    this.settle(word).forEach((cell, index) => {
      const { x, y, width } = cell;
      const slot = at(slots, index);
      // The blank stays in view until the letter covers it.
      const blank = new ArtImage(this.board, x, y, cellArt('', width, 'open', false));
      animateOnly(
        cell
          .copyPosition(centreOf(slot))
          .setScale(slot.width / width)
          .setDepth(6),
        {
          x,
          y: { value: y, ease: 'Back.easeOut' },
          scale: 1,
          delay: index * STAGGER_MILLISECONDS,
          duration: FLIGHT_MILLISECONDS,
          onComplete: () => {
            blank.destroy();
            cell.setDepth(1);
            burst(
              this.board,
              { x, y },
              width * (0.3 + word.length * 0.16),
              tones.yellow.face,
              word.length - 1,
            );
          },
        },
      );
    });
  }

  /** Points out a word that was found before. */
  nudge(word: string): void {
    for (const cell of this.cells.get(word) ?? []) this.pop(cell);
  }

  showHint(word: string): void {
    const cell = at(this.settle(word), this.hunt.lettersShown(word) - 1);
    this.pop(cell);
    burst(this.board, cell, cell.width * 1.6, palette.text);
  }

  /** The missed words turn over, one after another. */
  reveal(): void {
    this.hunt.missing.forEach((word, row) =>
      this.settle(word).forEach((cell, index) =>
        animateOnly(cell.setScale(0, 1), { scaleX: 1, delay: row * 45 + index * 25, duration: 200 }),
      ),
    );
  }

  choose(word: string | undefined): void {
    this.frame.setVisible(word !== undefined);
    if (word === undefined) return;
    const { x, y, width, height } = this.placeOf(word);
    this.frame.paint = (context) => {
      Object.assign(context, { strokeStyle: tones.yellow.face, lineWidth: 3 });
      context.beginPath();
      context.roundRect(x - 2.5, y - 2.5, width + 5, height + 5, height * 0.26);
      context.stroke();
    };
  }

  private pop(cell: ArtImage): void {
    // A letter still in flight is left to land.
    if (cell.depth === 1)
      animateOnly(cell, { scale: { from: 1.45, to: 1 }, duration: 420, ease: 'Back.easeOut' });
  }

  private settle(word: string): ArtImage[] {
    const { x, y, height: side } = this.placeOf(word);
    return (this.cells.get(word) ?? []).map((cell, index) =>
      cell
        .setArt(this.artOf(word, index))
        .setPosition(x + (index + 0.5) * side, y + side / 2)
        .setDepth(1),
    );
  }

  private artOf(word: string, index: number): Art {
    const { hunt } = this;
    const { found, isClosed, order } = hunt.round;
    const [letter, side] = [word.charAt(index), this.placeOf(word).height];
    const isGolden = letter === hunt.rack.golden;
    if (found.includes(word))
      return cellArt(letter, side, word.length === order.length ? 'best' : 'found', isGolden);
    if (isClosed) return cellArt(letter, side, 'missed', isGolden);
    const isPrize = word.length === order.length && word.length !== hunt.rack.shortest;
    return cellArt(index < hunt.lettersShown(word) ? letter : '', side, isPrize ? 'prize' : 'open', isGolden);
  }
}
