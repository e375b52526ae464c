import type Phaser from 'phaser';
import { centredIn, type Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import { clamp } from '../../logic/helpers/clamp';
import type { Point } from '../../logic/geometry/direction';
import type { CoinChase } from '../../logic/maze/CoinChase';
import type { Maze } from '../../logic/maze/Maze';
import { pixelRatio, type Art } from '../Art';
import { ArtImage } from '../ArtImage';
import { Board } from '../Board';
import { isCalm } from '../motion';
import { Blinky } from './Blinky';
import { cellArt } from './cellArt';
import { Clyde } from './Clyde';
import type { Figure } from './Figure';
import type { Ghost } from './Ghost';
import { Glow } from './Glow';
import { Ground } from './Ground';
import { Hero } from './Hero';
import { Inky } from './Inky';
import type { MazeLook } from './MazeLook';
import { Pinky } from './Pinky';
import { PlanMarks } from './PlanMarks';

const GHOSTS = { blinky: Blinky, pinky: Pinky, inky: Inky, clyde: Clyde, sleeper: Clyde, echo: Inky };
const FLASH_TICKS = 12;
const NO_PLAN = { target: undefined, path: [] };

/** One level's maze and everyone in it. Each frame is drawn from the state alone. */
export class MazeBoard extends Board {
  readonly maze: Maze;
  readonly area: Area;
  readonly cell: number;
  private readonly ground: Ground;
  private readonly glow: Glow | undefined;
  private readonly hero: Hero;
  private readonly ghosts: Ghost[];
  private readonly plans: PlanMarks[];
  private readonly bonus: ArtImage;
  private readonly tokens = new Map<number, ArtImage>();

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

    const tokenArt = cellArt('token', cell, 1.8, () => look.token);
    for (const index of maze.cellsWith('T'))
      this.tokens.set(index, this.addImage(maze.point(index), tokenArt));
    this.bonus = this.addImage(
      maze.point(maze.start),
      cellArt('bonus', cell, 1.8, () => look.bonus),
    );
    this.hero = new Hero(this, look, cell).setDepth(3);
    this.glow = look.glow ? new Glow(this, cell, look.glow) : undefined;
    this.ghosts = game.ghosts.map(({ name }) => new GHOSTS[name](this, look, cell));
    this.plans =
      game.state.mode === 'practice'
        ? this.ghosts.map(({ guise }, rank) => new PlanMarks(this, cell, guise.tone.face, rank))
        : [];
  }

  get areas(): Area[] {
    return [this.area];
  }

  artToCome({ ghosts }: CoinChase): Art[] {
    return ghosts.flatMap(({ name }, index) => at(this.ghosts, index).artToCome(name));
  }

  /** The middle of a cell, on the screen. */
  place({ x, y }: Point): Point {
    return { x: this.area.x + (x + 0.5) * this.cell, y: this.area.y + (y + 0.5) * this.cell };
  }

  show(game: CoinChase, ticks: number, fraction: number): void {
    const { phase, phaseProgress, hero, state } = game;
    const calm = isCalm(this.scene);
    const pulse = calm ? 1 : 1 + 0.14 * Math.sin(ticks / 7);
    this.ground.eraseEatenCoins(state.cells);
    for (const [index, token] of this.tokens) token.setVisible(state.cells[index] === 'T').setScale(pulse);
    this.bonus.setAlpha(Math.min(1, (game.bonus?.fractionLeft ?? 0) * 5)).setScale(pulse);
    if (phase === 'cleared' || phase === 'won') this.ground.bloom(hero, calm ? 1 : phaseProgress);
    if (state.lives === 0) this.ground.darken(phaseProgress);

    const dying = phase === 'dying' || phase === 'lost' ? Math.max(0, phaseProgress * 1.25 - 0.25) : 0;
    this.hero.show(hero, ticks, dying, calm);
    this.moveFigure(this.hero, hero, ticks, fraction);
    this.glow?.show(this.hero, ticks, 1 - dying, hero.moving && !calm);
    const flashing = game.fright.blinking && Math.floor(game.fright.ticksLeft / FLASH_TICKS) % 2 === 0;
    // After the last life they stay, so that the final board shows what happened.
    const leaving =
      phase === 'playing' || phase === 'ready' || state.lives === 0 ? 0 : Math.min(1, phaseProgress * 3);
    const { ghosts } = game;
    ghosts.forEach((sight, index) => {
      const ghost = at(this.ghosts, index);
      ghost.show(sight, ticks, flashing);
      this.moveFigure(ghost, sight, ticks, fraction);
      ghost.setAlpha(ghost.alpha * (1 - leaving)).setScale(sight.loitering ? 0.8 : 1);
    });
    if (this.plans.length > 0)
      game.ghostPlans.forEach((plan, index) =>
        this.plans[index]?.show(ghosts[index]?.loitering ? NO_PLAN : plan, (cell) =>
          this.place(this.within(cell)),
        ),
      );
  }

  /** A figure fades as it leaves by a tunnel, and again as it comes in. */
  private moveFigure(figure: Figure, sight: Point, ticks: number, fraction: number): void {
    const point = figure.glide.at(sight, ticks, fraction);
    const inside = this.within(point);
    figure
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
