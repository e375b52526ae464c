import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import { specialOf } from '../../../logic/anagram/letters';
import { centreOf, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import { tones, type Tone } from '../../../palette';
import type { Art } from '../../Art';
import { ArtImage } from '../../ArtImage';
import type { Board } from '../../Board';
import { animate, animateOnly } from '../../motion';
import { letterArt, TILE_TONES } from '../letterArt';
import { SPECIAL_TONES } from '../specials';
import { plankArt, slotArt } from '../tableArt';
import { layOutAnswer } from './layout';

/** The word being spelled and, once the hunt has closed, the rack's best. */
export class Shelf {
  readonly slots: Area[];
  private readonly tiles: ArtImage[];
  /** The last answer's tiles on their way out. */
  private leaving: ArtImage[] = [];

  constructor(
    private readonly board: Board,
    readonly area: Area,
    private readonly hunt: Hunt,
  ) {
    const { slots, plank } = layOutAnswer(area, hunt.rack.letters.length);
    this.slots = slots;
    this.add(plank, plankArt(plank));
    for (const slot of slots) this.add(slot, slotArt(slot));
    this.tiles = slots.map((slot) => this.add(slot).setDepth(2));
    this.show();
  }

  show(): void {
    const { round, rack, answer, bestWord } = this.hunt;
    const word = round.isClosed ? bestWord : answer;
    this.tiles.forEach((tile, index) => {
      const special = specialOf(rack, rack.letters.charAt(round.answer[index] ?? -1));
      const tone = round.isClosed ? tones.yellow : special ? SPECIAL_TONES[special] : TILE_TONES.answer;
      if (tile.setVisible(index < word.length).visible) tile.setArt(this.artOf(word.charAt(index), tone));
    });
  }

  /** The newest letter lands. A quick player is not kept waiting for the last word to leave. */
  land(): void {
    for (const tile of this.leaving.splice(0)) tile.setVisible(false);
    const tile = at(this.tiles, this.hunt.round.answer.length - 1);
    animateOnly(tile, { scale: { from: 0.55, to: 1 }, duration: 170, ease: 'Back.easeOut' });
  }

  /** A word that does not count shakes its head, and fades. */
  reject(word: string, tone: Tone): void {
    this.leaving = this.copyOf(word, tone);
    for (const tile of this.leaving) {
      animate(tile, { x: { from: tile.x - 9, to: tile.x }, duration: 420, ease: 'Elastic.easeOut' });
      // Not through `animate`: with reduced motion, it must still be there long enough to be seen.
      this.board.scene.tweens.add({
        targets: tile,
        alpha: 0,
        delay: 420,
        duration: 160,
        onComplete: () => tile.destroy(),
      });
    }
  }

  /** A bonus word dives into the hat. */
  sendTo(word: string, hat: Point): void {
    this.copyOf(word, tones.violet).forEach((tile, index) =>
      animate(tile.setDepth(6), {
        x: hat.x,
        y: { value: hat.y, ease: 'Back.easeOut' },
        scale: 0.15,
        angle: 200,
        delay: 120 + index * 50,
        duration: 380,
        ease: 'Quad.easeIn',
        onComplete: () => tile.destroy(),
      }),
    );
  }

  private copyOf(word: string, tone: Tone): ArtImage[] {
    return Array.from(word, (letter, index) =>
      this.add(at(this.slots, index), this.artOf(letter, tone)).setDepth(3),
    );
  }

  private artOf(letter: string, tone: Tone): Art {
    const { width, height } = at(this.slots, 0);
    return letterArt(letter, width, height, tone);
  }

  private add(area: Area, art?: Art): ArtImage {
    const { x, y } = centreOf(area);
    return new ArtImage(this.board, x, y, art);
  }
}
