import type Phaser from 'phaser';
import { centredIn, type Area } from '../../logic/geometry/Area';
import { clamp } from '../../logic/helpers/clamp';
import type { Point } from '../../logic/geometry/direction';
import type { CoinChase } from '../../logic/maze/CoinChase';
import { isInSight } from '../../logic/maze/isInSight';
import type { Maze } from '../../logic/maze/Maze';
import { pixelRatio, type Art } from '../Art';
import { ArtImage } from '../ArtImage';
import { Board } from '../Board';
import { isCalm } from '../motion';
import { cellArt } from './cellArt';
import { Chasers } from './Chasers';
import { Figure } from './Figure';
import { Fixtures } from './Fixtures';
import { Glow } from './Glow';
import { Ground } from './Ground';
import { Hero } from './Hero';
import type { MazeLook } from './MazeLook';
import { Rival } from './Rival';

/** How fast a figure grows, for each cell that it is from a burrow's middle. */
const BURROW_GROWTH = 1.6;

/** From 0 to 1, after a moment in which the catch can be seen. */
const dyingOf = ({ phase, phaseProgress }: CoinChase): number =>
  phase === 'dying' || phase === 'lost' ? Math.max(0, phaseProgress * 1.25 - 0.25) : 0;

interface RivalSight {
  rules: CoinChase;
  name: string;
}

/** One level's maze and everyone in it. Each frame is drawn from the state alone. */
export class MazeBoard extends Board {
  maze: Maze;
  readonly area: Area;
  readonly cell: number;
  protected readonly ground: Ground;
  private readonly glow: Glow | undefined;
  protected readonly hero: Hero;
  private readonly chasers: Chasers;
  private readonly fixtures: Fixtures;
  private readonly bonus: ArtImage;
  private readonly tokens = new Map<number, ArtImage>();
  private rival: Rival | undefined;

  constructor(
    scene: Phaser.Scene,
    room: Area,
    game: CoinChase,
    readonly look: MazeLook,
  ) {
    super(scene);
    const { maze } = game;
    const ratio = pixelRatio(scene);
    const cell =
      Math.max(1, Math.floor(Math.min(room.width / maze.width, room.height / maze.height, 64) * ratio)) /
      ratio;
    this.maze = maze;
    this.cell = cell;
    this.area = centredIn(room, cell * maze.width, cell * maze.height);
    this.ground = new Ground(this, this.area, maze, look, game.state.cells);
    this.addTokens();
    this.bonus = this.addImage(
      maze.point(maze.start),
      cellArt('bonus', cell, 1.8, () => look.bonus),
    );
    this.hero = new Hero(this, look, cell).setDepth(3);
    this.glow = look.glow ? new Glow(this, cell, look.glow) : undefined;
    this.chasers = new Chasers(this, look, cell, (point) => this.place(this.within(point)));
    this.fixtures = new Fixtures(this, maze, cell, (point) => this.place(point));
  }

  get areas(): Area[] {
    return [this.area];
  }

  artToCome(game: CoinChase): Art[] {
    return this.chasers.artToCome(game);
  }

  /** The middle of a cell, on the screen. */
  place({ x, y }: Point): Point {
    return { x: this.area.x + (x + 0.5) * this.cell, y: this.area.y + (y + 0.5) * this.cell };
  }

  /** For a replay's jump. A game's mazes are all of one size, so no art need be painted again. */
  jumpTo(game: CoinChase): void {
    if (game.maze !== this.maze || this.ground.isAdorned) this.replant(game);
    for (const part of this.list) if (part instanceof Figure) part.glide.forget();
    this.fixtures.forget();
    this.glow?.forget();
  }

  /** The other player of a race. `ticks` are the player's own. */
  showRival(game: CoinChase, { rules, name }: RivalSight, ticks: number, fraction: number): void {
    const rival = (this.rival ??= new Rival(this, this.look, this.cell, name));
    rival.show(rules.hero, ticks, dyingOf(rules), isCalm(this.scene));
    this.moveFigure(rival, rules.hero, ticks, fraction);
    rival.fade(!rules.outcome && !game.outcome && isInSight(rules, game), ticks + fraction, this.area);
  }

  show(game: CoinChase, ticks: number, fraction: number): void {
    const { phase, phaseProgress, hero, state } = game;
    const calm = isCalm(this.scene);
    const pulse = calm ? 1 : 1 + 0.14 * Math.sin(ticks / 7);
    this.ground.showCoins(state.cells);
    for (const [index, token] of this.tokens) token.setVisible(state.cells[index] === 'T').setScale(pulse);
    this.bonus.setAlpha(Math.min(1, (game.bonus?.fractionLeft ?? 0) * 5)).setScale(pulse);
    if (phase === 'cleared' || phase === 'won') this.ground.bloom(hero, calm ? 1 : phaseProgress);
    if (state.lives === 0) this.ground.darken(phaseProgress);

    const dying = dyingOf(game);
    this.hero.show(hero, ticks, dying, calm);
    this.moveFigure(this.hero, hero, ticks, fraction);
    this.glow?.show(this.hero, ticks, 1 - dying, hero.moving && !calm);
    this.fixtures.show(state.swapped === true, ticks, phase === 'ready', calm);
    this.chasers.show(game, ticks, calm, (ghost, sight) =>
      this.moveFigure(ghost.setScale(1), sight, ticks, fraction),
    );
  }

  /** For a maze of the same size, whose walls, coins and tokens have changed. */
  protected replant({ maze, state }: CoinChase): void {
    this.maze = maze;
    this.ground.replant(maze, state.cells);
    for (const token of this.tokens.values()) token.destroy();
    this.tokens.clear();
    this.addTokens();
  }

  private addTokens(): void {
    const art = cellArt('token', this.cell, 1.8, () => this.look.token);
    for (const index of this.maze.cellsWith('T'))
      this.tokens.set(index, this.addImage(this.maze.point(index), art));
  }

  /** A figure fades as it leaves by a tunnel, and again as it comes in. At a burrow it shrinks. */
  private moveFigure(figure: Figure, sight: Point, ticks: number, fraction: number): void {
    const point = figure.glide.at(sight, ticks, fraction);
    const inside = this.within(point);
    const [x, y] = [Math.round(inside.x), Math.round(inside.y)];
    const isAtBurrow = this.maze.twin(y * this.maze.width + x) !== undefined;
    const size = isAtBurrow ? 0.2 + Math.hypot(point.x - x, point.y - y) * BURROW_GROWTH : 1;
    figure
      .setScale(figure.scaleX * Math.min(1, size), figure.scaleY * Math.min(1, size))
      .copyPosition(this.place(point))
      .setAlpha(1 - 2 * Math.hypot(point.x - inside.x, point.y - inside.y));
  }

  private within({ x, y }: Point): Point {
    return {
      x: clamp(x, 0, this.maze.width - 1),
      y: clamp(y, 0, this.maze.height - 1),
    };
  }

  private addImage(cell: Point, art: Art): ArtImage {
    const { x, y } = this.place(cell);
    return new ArtImage(this, x, y, art);
  }
}
