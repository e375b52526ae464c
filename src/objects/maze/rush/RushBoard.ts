import type Phaser from 'phaser';
import type { Area } from '../../../logic/geometry/Area';
import { at } from '../../../logic/helpers/at';
import { MIDDLE, type Side } from '../../../logic/maze/rush/halves';
import type { Rush } from '../../../logic/maze/rush/Rush';
import { palette, tones } from '../../../palette';
import { blankArt, pixelRatio } from '../../Art';
import { fly, type Flight } from '../../effects';
import type { LiveDrawing } from '../../LiveDrawing';
import { isCalm } from '../../motion';
import { cellArt } from '../cellArt';
import { MazeBoard } from '../MazeBoard';
import type { MazeLook } from '../MazeLook';
import { Comet } from './Comet';
import { Dial } from './Dial';

/** Two multipliers to a colour. */
const HEATS = [
  palette.text,
  ...[tones.mint, tones.cyan, tones.yellow, tones.orange, tones.pink].map(({ face }) => face),
];
const TAIL_TICKS_A_STEP = 4;
const WAVE_MILLISECONDS = 750;
/** The share of that time in which the wave crosses its half, and in which each of its blossoms lasts. */
const WAVE = { crossing: 0.6, blossom: 0.4 };

export const heatOf = (multiplier: number): string => at(HEATS, Math.floor(multiplier / 2));

/** A maze whose halves grow back, with the multiplier and the clock on its middle. */
export class RushBoard extends MazeBoard {
  readonly multiplier: Dial;
  readonly clock: Dial;
  private readonly comet: Comet;

  constructor(
    scene: Phaser.Scene,
    room: Area,
    game: Rush,
    look: MazeLook,
    private readonly formatClock: (seconds: number) => string,
  ) {
    super(scene, room, game, look);
    const dial = (name: string, y: number, cells: number): Dial =>
      new Dial(this, name, this.place({ x: MIDDLE, y }), this.cell * cells, look.floor);
    this.multiplier = dial('multiplier', 3, 1.32);
    this.clock = dial('clock', 13, 1.32);
    this.comet = new Comet(this, this.cell);
  }

  override show(game: Rush, ticks: number, fraction: number): void {
    super.show(game, ticks, fraction);
    const { multiplier, clock, phase } = game;
    const { value, progress } = multiplier;
    this.multiplier.reading = { words: `×${value}`, share: progress, colour: heatOf(value) };
    const colour = clock.secondsLeft <= 10 ? tones.red.face : palette.quiet;
    this.clock.reading = { words: this.formatClock(clock.secondsLeft), share: clock.fractionLeft, colour };
    const tail = phase === 'playing' && !isCalm(this.scene) ? (value - 1) * TAIL_TICKS_A_STEP : 0;
    this.comet.follow({ x: this.hero.x, y: this.hero.y }, ticks, tail, heatOf(value));
  }

  override jumpTo(game: Rush): void {
    super.jumpTo(game);
    this.comet.forget();
    for (const wave of this.getAll<LiveDrawing>('name', 'regrowth')) wave.setVisible(false);
  }

  /** A wave runs out from the middle, with the old walls before it and blossoms on the new ones behind. */
  regrow(game: Rush, side: Side): void {
    const old = this.art.canvasOf(blankArt('old walls', this.area));
    const copier = old.getContext('2d');
    copier?.resetTransform();
    copier?.drawImage(this.ground.canvas, 0, 0);
    this.replant(game);
    if (isCalm(this.scene)) return;
    const outward = side === 'left' ? -1 : 1;
    fly(this, 'regrowth', WAVE_MILLISECONDS, [this.wave(old, outward), ...this.blossoms(outward)], 0.5);
  }

  private wave(old: HTMLCanvasElement, outward: number): Flight {
    const { area, cell } = this;
    const ratio = pixelRatio(this.scene);
    return (context, progress) => {
      const width = MIDDLE * cell * (1 - progress / WAVE.crossing);
      if (width < 1) return;
      const left = outward < 0 ? 0 : area.width - width;
      context.translate(area.x, area.y);
      context.drawImage(old, left * ratio, 0, width * ratio, old.height, left, 0, width, area.height);
      const front = outward < 0 ? width : left;
      const light = context.createLinearGradient(front, 0, front - outward * cell * 2, 0);
      light.addColorStop(0, '#fff6c8b0');
      light.addColorStop(1, '#fff6c800');
      context.fillStyle = light;
      context.fillRect(front, 0, -outward * cell * 2, area.height);
    };
  }

  private blossoms(outward: number): Flight[] {
    const { maze, cell, look } = this;
    const images = look.garlands.map((garland, index) =>
      this.art.canvasOf(cellArt(`garland ${index}`, cell, 1, () => garland)),
    );
    const bricks = maze.cellsWith('B').map((index) => maze.point(index));
    return bricks
      .filter(({ x }) => (x - MIDDLE) * outward > 1)
      .map((brick, index) => (context, progress) => {
        const age = (progress - (Math.abs(brick.x - MIDDLE) / MIDDLE) * WAVE.crossing) / WAVE.blossom;
        if (age <= 0 || age >= 1) return;
        const size = cell * 1.5 * Math.sin(age * Math.PI);
        const { x, y } = this.place(brick);
        context.drawImage(at(images, index % images.length), x - size / 2, y - size / 2, size, size);
      });
  }
}
