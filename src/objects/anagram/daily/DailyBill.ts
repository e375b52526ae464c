import type Phaser from 'phaser';
import type { DailyRacks } from '../../../logic/anagram/daily/DailyRacks';
import type { BankedResult } from '../../../logic/anagram/duel/state';
import { centreOf, contains, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { palette, tones } from '../../../palette';
import { ArtImage } from '../../ArtImage';
import { roundedBox } from '../../paint';
import { BillBoard, partOf, type Shape, type Span } from '../duel/BillBoard';
import { backArt, crownArt } from '../duel/duelArt';
import { letterArt, TILE_TONES } from '../letterArt';
import { MeaningLines } from '../MeaningLines';

export interface BillWords {
  title: string;
  noWord: string;
  /** Under the racks: the lesson, or the meaning of the newest key word. */
  footnote: Promise<string | undefined>;
}

/** In milliseconds: when the newest key word starts to turn over, and when its points are awarded. */
export const CUES = { turn: 250, points: 950 } as const;
const TILE_MILLISECONDS = 60;

const RACKS: Span = [0.2, 0.77];
type Parts = Record<'tiles' | 'own' | 'points', [across: Span, down: Span]>;
/** Within a rack's row. */
// prettier-ignore
const PARTS: Record<Shape, Parts> = {
  wide: { tiles: [[0.02, 0.66], [0.1, 0.9]], own: [[0.67, 0.89], [0.28, 0.72]], points: [[0.89, 0.99], [0.16, 0.84]] },
  tall: { tiles: [[0.02, 0.98], [0.07, 0.66]], own: [[0.2, 0.8], [0.67, 0.97]], points: [[0.8, 0.98], [0.64, 0.99]] },
};

/** The day's racks, face down until each has been played. Then it has its key word, and the player's own. */
export class DailyBill extends BillBoard {
  /** Where the newest key word's letters lie. */
  readonly letters: Area[] = [];
  private readonly rows: Area[] = [];

  constructor(
    scene: Phaser.Scene,
    room: Area,
    { state }: DailyRacks,
    private readonly words: BillWords,
  ) {
    super(scene, room);
    const { programme, results } = state;
    const line = (down: Span): Area => partOf(this.bill, [0.06, 0.94], down);
    const longest = Math.max(...programme.racks.map(({ word }) => word.length));
    this.pops.push([
      this.write(words.title, partOf(this.bill, [0.09, 0.91], [0.065, 0.185]), tones.yellow.face),
      CUES.points,
    ]);
    programme.racks.forEach(({ word }, index, { length }) => {
      const row = partOf(line(RACKS), [0, 1], [index / length, (index + 0.93) / length]);
      this.rows.push(row);
      this.place('row', row, (context) =>
        roundedBox(context, { ...row, x: 0, y: 0 }, row.height * 0.2, '#4a0b29'),
      );
      this.drawRack(row, { word, longest }, results[index], index === results.length - 1);
    });
    const foot = line([0.775, 0.945]);
    new MeaningLines(
      this,
      foot,
      Math.max(11, Math.min(foot.height * 0.32, foot.width * 0.046)),
      words.footnote,
    );
  }

  /** Counted from 0, or -1. */
  rackAt(point: Point): number {
    return this.rows.findIndex((row) => contains(row, point));
  }

  private drawRack(
    row: Area,
    { word, longest }: { word: string; longest: number },
    result: BankedResult | undefined,
    isNewest: boolean,
  ): void {
    const part = (name: keyof Parts): Area => partOf(row, ...PARTS[this.shape][name]);
    const room = part('tiles');
    const pitch = Math.floor(Math.min(room.height * 0.97, room.width / longest));
    const size = { width: Math.round(pitch * 0.93), height: Math.round(pitch * 1.03) };
    // A word of every tile is shown as the player spelled it, and needs no second showing.
    const isFull = result?.player.points === word.length;
    const middle = centreOf(result ? room : row);
    Array.from(isFull ? result.player.word : word).forEach((letter, index) => {
      const x = middle.x + (index - (word.length - 1) / 2) * pitch;
      const face = letterArt(letter, size.width, size.height, isFull ? tones.mint : TILE_TONES.rack);
      const tile = new ArtImage(this, x, middle.y, result ? face : backArt(size));
      if (!isNewest) return;
      this.turns.push([tile, CUES.turn + index * TILE_MILLISECONDS]);
      this.letters.push({ x: x - size.width / 2, y: middle.y - size.height / 2, ...size });
    });
    if (!result) return;
    const { x, y } = centreOf(part('own'));
    const own = isFull
      ? new ArtImage(this, x, y, crownArt(Math.round(part('own').height * 1.45)))
      : this.write(result.player.word || this.words.noWord, part('own'), '#9af5cd');
    const points = this.write(`+${result.player.points}`, part('points'), palette.text);
    if (isNewest) this.pops.push([own, isFull ? CUES.points : 0], [points, CUES.points]);
  }
}
