import type { EventOf } from '../../logic/core/Rules';
import { centreOf } from '../../logic/geometry/Area';
import type { Direction } from '../../logic/geometry/direction';
import { onAbort } from '../../logic/helpers/signals';
import type { Gems } from '../../logic/trigame/gems/Gems';
import { TRIANGLES } from '../../logic/trigame/shapes';
import type { TriGame } from '../../logic/trigame/TriGame';
import type { Art } from '../../objects/Art';
import type { Pose } from '../../objects/poses';
import { Shape } from '../../objects/Shape';
import { pieceArt } from '../../objects/trigame/pieceArt';
import { RoseWindow } from '../../objects/trigame/RoseWindow';
import type { TriGameBoard } from '../../objects/trigame/TriGameBoard';
import type { WorkerClient } from '../../platform/worker/WorkerClient';
import type { Stat } from '../../ui/hud/HudModel';
import type { SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import { GlassScene, squareIn } from './GlassScene';

/** The Mouse worries when no more than this share of the board is empty. */
const CROWDED = 0.12;

/** A game in which every move brings a triangle: it shows the next one, keeps a score, and can run out of room. */
export abstract class DealingScene<
  Game extends TriGame | Gems,
  View extends TriGameBoard = TriGameBoard,
> extends GlassScene<Game, View> {
  private next: Shape | undefined;

  constructor(
    services: SceneServices,
    controls: PlayControls<Game>,
    private readonly hints: WorkerClient<(TriGame | Gems)['state'], Direction | undefined>,
  ) {
    super(services, controls);
    onAbort(controls.signal, () => hints.cancel('hint'));
  }

  /** The window's heart holds three big digits. */
  protected get scoreStat(): Stat {
    const { score } = this.rules;
    const value = this.text.format.number(score);
    return { name: 'score', label: this.controls.about.score, value, icon: 'star', big: score < 1000 };
  }

  protected get nextStat(): Stat {
    const { words, rules } = this;
    return { name: 'next', label: words.next, value: words.shapes[rules.next], drawn: true, steady: true };
  }

  /** None in a replay, which has no record to beat. */
  protected bestStats(name: string): Stat[] {
    const { best, isWatched } = this.controls;
    const value = best === undefined ? '–' : this.text.format.number(best);
    return isWatched ? [] : [{ name, label: this.text.best, value, icon: 'trophy' }];
  }

  override react(events: EventOf<Game>[]): void {
    const { next } = this;
    this.hints.cancel('hint');
    super.react(events);
    next?.setArt(pieceArt(this.rules.next, next.width)).grow(0);
  }

  /** Adds the rose window and the next triangle to a new drawing. */
  protected furnish(board: View): void {
    const { hud } = this.services;
    const [slot, wall] = [squareIn(hud.area('next')), hud.area('window')];
    this.hints.cancel('hint');
    this.window = wall.width ? new RoseWindow(board, wall, this.windowScore) : undefined;
    this.next = slot.width
      ? new Shape(board, centreOf(slot), pieceArt(this.rules.next, slot.width))
      : undefined;
  }

  protected override artToCome(): Art[] {
    const { next } = this;
    return [...super.artToCome(), ...(next ? TRIANGLES.map((shape) => pieceArt(shape, next.width)) : [])];
  }

  protected override mood(): Pose {
    const { emptyCells, cells } = this.rules.grid;
    const mood = super.mood();
    return mood === 'rest' && emptyCells.length <= cells.length * CROWDED ? 'anxious' : mood;
  }

  protected hint(): void {
    this.controls.takeHint();
    this.hints.ask('hint', structuredClone(this.rules.state), (direction) => {
      if (direction) this.showHint(direction);
    });
  }
}
