import type Phaser from 'phaser';
import type { Area } from '../../../logic/geometry/Area';
import { palette, tones } from '../../../palette';
import { Mascot } from '../../Mascot';
import { corners, disc, polygon, roundedBox, type Context } from '../../paint';
import { paintLines } from '../MeaningLines';
import { BillBoard, partOf, type Shape, type Span } from './BillBoard';
import { RIVAL_POSES, type RivalMood } from './rivalPoses';

export interface PosterWords {
  title: string;
  /** What the rival says. */
  speech: string;
  /** Before the duel, its terms and its rule. After it, none. */
  terms?: { length: string; lesson: string };
  /** After the duel, each round's words: the player's, the points, and the rival's. */
  rounds?: [string, string, string][];
}

type Places = Record<'portrait' | 'title' | 'speech' | 'rest', [across: Span, down: Span]>;
// prettier-ignore
const PLACES: Record<Shape, Places> = {
  wide: { portrait: [[0.05, 0.38], [0.1, 0.9]], title: [[0.39, 0.94], [0.09, 0.25]], speech: [[0.41, 0.93], [0.28, 0.5]], rest: [[0.39, 0.95], [0.54, 0.92]] },
  tall: { portrait: [[0.06, 0.5], [0.19, 0.62]], title: [[0.08, 0.92], [0.06, 0.19]], speech: [[0.53, 0.92], [0.25, 0.55]], rest: [[0.07, 0.93], [0.64, 0.94]] },
};

/** The rival's own bill, which opens a duel and closes it. */
export class Poster extends BillBoard {
  constructor(scene: Phaser.Scene, room: Area, sheet: string, mood: RivalMood, words: PosterWords) {
    super(scene, room);
    const area = (name: keyof Places): Area => partOf(this.bill, ...PLACES[this.shape][name]);
    const size = Math.max(11, Math.sqrt(this.bill.width * this.bill.height) * 0.046);
    this.drawPortrait(area('portrait'), sheet, mood);
    this.write(words.title, area('title'), tones.yellow.face);
    this.drawSpeech(words.speech, area('speech'), size);
    const rest = area('rest');
    if (words.terms) {
      const { length, lesson } = words.terms;
      const below = partOf(rest, [0, 1], [0.28, 1]);
      this.write(length, partOf(rest, [0, 1], [0.03, 0.25]), '#9af5cd');
      this.place('lesson', below, (context) => paintLines(context, lesson, below, size, palette.text));
    }
    words.rounds?.forEach(([mine, points, theirs], index, { length }) => {
      const step = 1 / Math.max(length, 4);
      const top = 0.5 + (index - length / 2) * step;
      const row = partOf(rest, [0, 1], [top, top + step]);
      this.write(mine, partOf(row, [0, 0.38], [0, 1]), '#9af5cd');
      this.write(points, partOf(row, [0.39, 0.61], [0, 1]));
      this.write(theirs, partOf(row, [0.62, 1], [0, 1]), '#ffc896');
    });
  }

  private drawPortrait(area: Area, sheet: string, mood: RivalMood): void {
    const radius = Math.min(area.width, area.height) / 2;
    const middle = { x: area.width / 2, y: area.height / 2 };
    this.place('sunburst', area, (context) => {
      polygon(context, corners(middle, 36, radius - 2, radius * 0.88), 1, tones.yellow.face);
      disc(context, middle.x, middle.y, radius * 0.84, '#17697a');
    });
    const height = Math.min(area.height, radius * 2.3);
    const stand = { ...area, y: area.y + middle.y + radius * 0.92 - height, height };
    new Mascot(this, stand, sheet, RIVAL_POSES[mood], 'portrait');
  }

  private drawSpeech(speech: string, area: Area, size: number): void {
    const { height } = area;
    const tail = size * 0.7;
    const width = area.width - tail;
    this.place('speech', area, (context: Context) => {
      const point = [
        { x: 1, y: height * 0.62 },
        { x: tail + 2, y: height * 0.4 },
        { x: tail + 2, y: height * 0.62 },
      ];
      polygon(context, point, 1, palette.text);
      context.translate(tail, 0);
      roundedBox(context, { x: 0, y: 0, width, height }, size * 0.8, palette.text);
      paintLines(context, speech, { width, height }, size, palette.ground);
    });
  }
}
