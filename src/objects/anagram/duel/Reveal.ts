import type Phaser from 'phaser';
import type { Rack } from '../../../logic/anagram/duel/rack';
import type { Played, RoundResult } from '../../../logic/anagram/duel/state';
import { RACK_SIZE } from '../../../logic/anagram/state';
import { centreOf, contains, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { tones, type Tone } from '../../../palette';
import { ArtImage } from '../../ArtImage';
import { roundedBox } from '../../paint';
import { TILE_TONES } from '../letterArt';
import { MeaningLines } from '../MeaningLines';
import { BillBoard, partOf, type Shape, type Span } from './BillBoard';
import { crownArt, tileArt } from './duelArt';

export type Side = keyof RoundResult;
export type RevealWords = Record<Side | 'verdict' | 'noWord', string>;

/** In milliseconds: when each word starts to turn over, and when the round is awarded. */
export const CUES = { player: 150, rival: 850, verdict: 1550, best: 2000 } as const;
const TILE_MILLISECONDS = 60;

const TONES: Record<Side, Tone> = { player: tones.mint, rival: tones.orange, best: TILE_TONES.rack };
// prettier-ignore
const LINES: Record<Shape, Record<Side | 'verdict' | 'caption' | 'meaning', Span>> = {
  wide: { verdict: [0.07, 0.19], player: [0.2, 0.38], rival: [0.395, 0.575], caption: [0.585, 0.66], best: [0.665, 0.795], meaning: [0.8, 0.94] },
  tall: { verdict: [0.055, 0.15], player: [0.16, 0.37], rival: [0.385, 0.595], caption: [0.61, 0.67], best: [0.675, 0.795], meaning: [0.805, 0.945] },
};

type Parts = Record<'name' | 'tiles' | 'score', [across: Span, down: Span]>;
/** Within a side's row. */
// prettier-ignore
const PARTS: Record<Shape, Parts> = {
  wide: { name: [[0.015, 0.155], [0.27, 0.73]], tiles: [[0.16, 0.84], [0.1, 0.9]], score: [[0.85, 0.98], [0.14, 0.86]] },
  tall: { name: [[0.3, 0.7], [0.04, 0.36]], tiles: [[0.02, 0.98], [0.39, 0.94]], score: [[0.8, 0.98], [0.02, 0.42]] },
};

/** The end of a round: both words, who took it, and the best word with its meaning. */
export class Reveal extends BillBoard {
  /** Where each word's letters lie. */
  readonly letters: Record<Side, Area[]> = { player: [], rival: [], best: [] };
  private readonly rows = new Map<Side, Area>();

  constructor(
    scene: Phaser.Scene,
    room: Area,
    private readonly result: RoundResult,
    private readonly rack: Rack,
    private readonly words: RevealWords,
  ) {
    super(scene, room);
    this.pops.push([this.write(words.verdict, this.line('verdict'), tones.yellow.face), CUES.verdict]);
    this.drawSide('player', result.rival);
    this.drawSide('rival', result.player);
    this.write(words.best, this.line('caption'), '#ffd0dd');
    this.drawWord('best', this.line('best'));
    this.rows.set('best', partOf(this.bill, [0, 1], [0.6, 1]));
  }

  showMeaning(meaning: Promise<string | undefined>): void {
    const area = this.line('meaning');
    new MeaningLines(this, area, Math.max(11, Math.min(area.height * 0.36, area.width * 0.046)), meaning);
  }

  sideAt(point: Point): Side | undefined {
    return [...this.rows].find(([, row]) => contains(row, point))?.[0];
  }

  private line(name: keyof (typeof LINES)['wide']): Area {
    return partOf(this.bill, [0.06, 0.94], LINES[this.shape][name]);
  }

  private drawSide(side: 'player' | 'rival', other: Played): void {
    const row = this.line(side);
    const { word, points } = this.result[side];
    const { face } = TONES[side];
    const part = (name: keyof Parts): Area => partOf(row, ...PARTS[this.shape][name]);
    this.rows.set(side, row);
    this.place('row', row, (context) =>
      roundedBox(context, { ...row, x: 0, y: 0 }, row.height * 0.2, '#4a0b29'),
    );
    this.write(this.words[side], part('name'), face);
    if (word) this.drawWord(side, part('tiles'));
    else this.write(this.words.noWord, partOf(part('tiles'), [0, 1], [0.2, 0.8]), '#ffd0dd');
    this.pops.push([
      this.write(`+${points}`, part('score'), face),
      CUES[side] + word.length * TILE_MILLISECONDS,
    ]);
    if (points <= other.points) return;
    const size = Math.round(row.height * (this.shape === 'wide' ? 0.66 : 0.56));
    const crown = new ArtImage(this, row.x + size * 0.3, row.y + size * 0.1, crownArt(size));
    this.pops.push([crown.setAngle(-18), CUES.verdict]);
  }

  private drawWord(side: Side, area: Area): void {
    const { word } = this.result[side];
    const pitch = Math.floor(Math.min(area.height * 0.97, area.width / RACK_SIZE));
    const size = { width: Math.round(pitch * 0.93), height: Math.round(pitch * 1.03) };
    const { x, y } = centreOf(area);
    this.letters[side] = Array.from(word, (letter, index) => {
      const across = x + (index - (word.length - 1) / 2) * pitch;
      const tile = new ArtImage(this, across, y, tileArt(letter, this.rack, size, TONES[side]));
      this.turns.push([tile, CUES[side] + index * TILE_MILLISECONDS]);
      return { x: across - size.width / 2, y: y - size.height / 2, ...size };
    });
  }
}
