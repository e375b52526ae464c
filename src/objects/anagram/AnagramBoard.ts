import type Phaser from 'phaser';
import type { Anagram } from '../../logic/anagram/Anagram';
import { centreOf, contains, type Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import type { Point } from '../../logic/geometry/direction';
import { palette, tones, type Tone } from '../../palette';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import { Board } from '../Board';
import { animate, animateOnly } from '../motion';
import { lettering, roundedBox, type Context } from '../paint';
import { LiveDrawing } from '../LiveDrawing';
import { layOut, type Layout } from './layout';
import { letterArt } from './letterArt';

const FLIGHT_MILLISECONDS = 150;

export interface Report {
  score: string;
  heading: string;
  words: string[];
}

/** The rack, the answer's slots, the line with the verdict and, after a round, its report. */
export class AnagramBoard extends Board {
  readonly layout: Layout;
  private readonly tiles = new Map<number, ArtImage>();
  /** Where each tile is, or is flying to. */
  private readonly places = new Map<number, Area>();
  private readonly sockets: ArtImage[];
  private readonly verdict: LiveDrawing;
  private readonly cursor: ArtImage;

  constructor(
    scene: Phaser.Scene,
    private readonly room: Area,
    game: Anagram,
  ) {
    super(scene);
    this.layout = layOut(room);
    const hollow = (area: Area): ArtImage =>
      this.addImage('hollow', area, (context) =>
        roundedBox(context, { ...area, x: 0, y: 0 }, area.width * 0.17, palette.well),
      );
    this.layout.slots.forEach(hollow);
    this.sockets = this.layout.sockets.map(hollow);
    this.verdict = new LiveDrawing(this, 'verdict').copyPosition(centreOf(this.layout.verdict));
    const { width: side } = at(this.layout.sockets, 0);
    const frame = { x: 0, y: 0, width: side + 10, height: side + 10 };
    this.cursor = this.addImage('cursor', frame, (context) =>
      roundedBox(context, frame, side * 0.21, tones.yellow.face),
    );
    this.cursor.setDepth(-1).setVisible(false);
    this.show(game);
  }

  get areas(): Area[] {
    return [this.room];
  }

  /** Where the rabbit lands: the foot of the board. */
  get ground(): number {
    return this.room.y + this.room.height;
  }

  /** The rack's letters as they will look in the answer. */
  answerArt({ rack }: Anagram): Art[] {
    const { width, height } = at(this.layout.slots, 0);
    return [tones.cream, tones.mint].flatMap((tone) =>
      rack.map(({ letter }) => letterArt(letter, width, height, tone)),
    );
  }

  /** The rack's place under a point, with the gaps between tiles counting too. */
  socketAt(point: Point): number {
    return this.layout.sockets.findIndex(({ x, y, width }) => {
      const gap = width * 0.07;
      return contains({ x: x - gap, y: y - gap, width: width + 2 * gap, height: width + 2 * gap }, point);
    });
  }

  /** Flies each tile to where the rules have it. */
  show({ rack, answer, verdict, submitted }: Anagram): void {
    const wrong = submitted && verdict !== 'valid';
    const answerTone: Tone = verdict === 'valid' ? tones.mint : wrong ? tones.red : tones.cream;
    rack.forEach(({ id, letter, used }, index) => {
      const place = used
        ? at(
            this.layout.slots,
            answer.findIndex((tile) => tile.id === id),
          )
        : at(this.layout.sockets, index);
      const art = letterArt(letter, place.width, place.height, used ? answerTone : tones.cream);
      const centre = centreOf(place);
      const tile = this.tiles.get(id) ?? new ArtImage(this, centre.x, centre.y, art);
      const { displayWidth } = tile;
      tile
        .setArt(art)
        .setVisible(used || !submitted)
        .setDepth(used ? 2 : 1);
      if (this.tiles.has(id) && this.places.get(id) !== place) {
        tile.setScale(displayWidth / place.width);
        animateOnly(tile, { ...centre, scale: 1, angle: 0, duration: FLIGHT_MILLISECONDS });
      }
      this.tiles.set(id, tile);
      this.places.set(id, place);
    });
    for (const socket of this.sockets) socket.setVisible(!submitted);
  }

  dealIn(): void {
    [...this.tiles.values()].forEach((tile, index) =>
      animateOnly(tile.setScale(0).setAngle(-25), {
        scale: 1,
        angle: 0,
        delay: index * 30,
        duration: 220,
        ease: 'Back.easeOut',
      }),
    );
  }

  showCursor(socket: number | undefined): void {
    this.cursor.setVisible(socket !== undefined).copyPosition(centreOf(at(this.layout.sockets, socket ?? 0)));
  }

  showVerdict(words: string, colour: string): void {
    const { width, height } = this.layout.verdict;
    const style = { x: 0, y: 0, size: height * 0.56, maxWidth: width, colour };
    this.verdict.paint = (context) => lettering(context, words, style);
  }

  /** In the rack's place. */
  showReport({ score, heading, words }: Report, appear: boolean): void {
    const { rack } = this.layout;
    const height = Math.min(rack.height, rack.width * 0.55);
    const { width } = rack;
    const line = (share: number, size: number): { x: number; y: number; size: number; maxWidth: number } => ({
      x: width / 2,
      y: height * share,
      size: Math.min(height, width * 0.48) * size,
      maxWidth: width * 0.92,
    });
    const panel = new LiveDrawing(this, 'report', (context) => {
      roundedBox(context, { x: 0, y: 0, width, height }, 18, palette.panel);
      lettering(context, score, { ...line(words.length > 0 ? 0.2 : 0.5, 0.135), colour: palette.text });
      if (words.length === 0) return;
      lettering(context, heading, { ...line(0.5, 0.105), colour: palette.quiet, weight: 700 });
      lettering(context, words.join('  ·  '), { ...line(0.74, 0.2), colour: tones.yellow.face });
    }).copyPosition(rack);
    if (appear)
      animate(panel.setAlpha(0), { alpha: 1, y: { from: panel.y + 16, to: panel.y }, duration: 240 });
  }

  shake(): void {
    for (const [id, tile] of this.tiles) {
      const place = this.places.get(id);
      if (!place) continue;
      const angle = { from: id % 2 ? 7 : -7, to: 0 };
      animateOnly(tile.copyPosition(centreOf(place)).setScale(1), {
        angle,
        duration: 380,
        ease: 'Elastic.easeOut',
      });
    }
  }

  private addImage(name: string, area: Area, paint: (context: Context) => void): ArtImage {
    const { x, y } = centreOf(area);
    return new ArtImage(this, x, y, { name, width: area.width, height: area.height, paint });
  }
}
