import type { Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import { blankArt } from '../Art';
import { Backcloth } from '../Backcloth';
import type { Board } from '../Board';
import { animate, isCalm } from '../motion';
import type { Context } from '../paint';
import { FLIGHT_MILLISECONDS } from './flyingGlass';
import { glazingFor, type Glazing } from './glazing';
import { glints, rays } from './light';
import { FAN, paintBrass, paintPetal, PANES_PER_PETAL, placeIn, ROSE, type Tracery } from './tracery';

/** How long a full window is left to be seen, before it begins again in new colours. */
const FULL_MILLISECONDS = 1100;

/** The score as stained glass: a whole rose in a square room, and its upper half in a wide one. */
export class RoseWindow extends Backcloth {
  private readonly tracery: Tracery;
  private readonly radius: number;
  private shown: Glazing;

  constructor(
    private readonly owner: Board,
    room: Area,
    private score: number,
  ) {
    const [width, height] = [Math.round(room.width), Math.round(room.height)];
    super(owner, Math.round(room.x), Math.round(room.y), blankArt('window', { width, height }));
    this.tracery = width > height * 1.5 ? FAN : ROSE;
    this.radius = width / 2;
    this.shown = glazingFor(score, this.panes);
    this.paintOver((context) => paintBrass(this.centred(context), this.tracery));
    this.paintPanes(0, this.panes);
  }

  /** Lights the panes that a score has earned, once the glass has flown there. Returns where it should fly. */
  fillTo(score: number): Point {
    this.score = score;
    this.after(isCalm(this.scene) ? 1 : FLIGHT_MILLISECONDS, () => this.catchUp());
    return this.placeOf(glazingFor(score, this.panes).lit - 1);
  }

  dim(): void {
    animate(this, { alpha: 0.55, delay: 300, duration: 700 });
  }

  private get panes(): number {
    return this.tracery.petals * PANES_PER_PETAL;
  }

  private catchUp(): void {
    const due = glazingFor(this.score, this.panes);
    const { round, lit } = this.shown;
    if (due.round > round && lit === this.panes) {
      this.shown = due;
      this.paintPanes(0, this.panes);
      return;
    }
    const upTo = due.round > round ? this.panes : due.lit;
    if (upTo === lit) return;
    this.shown = { round, lit: upTo };
    this.paintPanes(lit, upTo);
    if (upTo === this.panes) this.shine();
    else glints(this.owner, [this.placeOf(upTo - 1)], this.radius * 0.5, 360);
  }

  private shine(): void {
    const { x, y, radius, tracery } = this;
    const tips = Array.from({ length: tracery.petals / 2 }, (_, pair) =>
      this.placeOf(pair * 2 * PANES_PER_PETAL),
    );
    rays(this.owner, { x: x + radius, y: y + radius }, radius);
    glints(this.owner, tips, radius * 0.45, FULL_MILLISECONDS);
    this.after(FULL_MILLISECONDS, () => this.catchUp());
  }

  private paintPanes(from: number, to: number): void {
    this.paintOver((context) => {
      this.centred(context);
      for (let petal = Math.floor(from / PANES_PER_PETAL); petal * PANES_PER_PETAL < to; petal++)
        paintPetal(context, this.tracery, petal, this.shown);
    });
  }

  private centred(context: Context): Context {
    context.transform(this.radius, 0, 0, this.radius, this.radius, this.radius);
    return context;
  }

  private placeOf(pane: number): Point {
    const { x, y } = placeIn(this.tracery, Math.floor(pane / PANES_PER_PETAL) + 0.5, 0.6);
    return { x: this.x + (1 + x) * this.radius, y: this.y + (1 + y) * this.radius };
  }

  /** A tween, so that the stage stays awake for it and it ends with the board. */
  private after(duration: number, onComplete: () => void): void {
    this.scene.tweens.add({ targets: this, scale: 1, duration, onComplete });
  }
}
