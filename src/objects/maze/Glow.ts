import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { cellArt } from './cellArt';
import { disc, halo, UNITS } from './drawing';

const SPAN = 4.4;
const MOTES = 4;
const TICKS_PER_MOTE = 6;

/** The light round the firefly, and the motes that he leaves behind. */
export class Glow {
  private readonly pool: ArtImage;
  private readonly motes: ArtImage[];
  private dropped = 0;

  constructor(board: Board, cell: number, colour: string) {
    const poolArt = cellArt('glow', cell, SPAN, () => [
      ...halo((SPAN * UNITS) / 2, `${colour}0e`),
      ...halo(20, `${colour}14`),
    ]);
    const moteArt = cellArt('mote', cell, 0.4, () => [disc(0, 0, 4, `${colour}44`), disc(0, 0, 2, colour)]);
    this.pool = new ArtImage(board, 0, 0, poolArt).setDepth(1);
    this.motes = Array.from({ length: MOTES }, () => new ArtImage(board, 0, 0, moteArt).setAlpha(0));
  }

  forget(): void {
    for (const mote of this.motes) mote.setVisible(false);
  }

  show({ x, y, alpha }: ArtImage, ticks: number, brightness: number, trails: boolean): void {
    // On whole pixels it is copied, which is several times quicker than being resampled.
    const corner = (middle: number): number => Math.round(middle - this.pool.width / 2);
    this.pool
      .setOrigin(0)
      .setPosition(corner(x), corner(y))
      .setAlpha(alpha * brightness);
    const drops = ticks / TICKS_PER_MOTE;
    const isDue = this.dropped !== (this.dropped = Math.floor(drops));
    this.motes.forEach((mote, index) => {
      const age = (drops + index) % MOTES;
      const stray = (mote.width / 2) * ((index % 2) - 0.5);
      if (isDue && age < 1) mote.setPosition(x + stray, y + stray).setVisible(true);
      if (!trails) mote.setVisible(false);
      mote.setAlpha(1 - age / MOTES);
    });
  }
}
