import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Direction } from '../../logic/geometry/direction';
import { onAbort } from '../../logic/helpers/signals';
import type { GridEvent } from '../../logic/trigame/Grid';
import { TRIANGLES } from '../../logic/trigame/shapes';
import { GOAL, type TriGame, type TriGameState } from '../../logic/trigame/TriGame';
import type { Art } from '../../objects/Art';
import { Pie } from '../../objects/Pie';
import type { Pose } from '../../objects/poses';
import { Shape } from '../../objects/Shape';
import { pieceArt } from '../../objects/trigame/pieceArt';
import { RoseWindow } from '../../objects/trigame/RoseWindow';
import { TriGameBoard } from '../../objects/trigame/TriGameBoard';
import { tones } from '../../palette';
import type { SearchClient } from '../../platform/search/SearchClient';
import type { HudModel, Stat } from '../../ui/hud/HudModel';
import type { SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import { GlassScene, squareIn } from './GlassScene';

/** The Mouse worries when no more than this share of the board is empty. */
const CROWDED = 0.12;

/** The race to a hundred, and the endless game. */
export class TriGameScene extends GlassScene<TriGame> {
  private pie: Pie | undefined;
  private next: Shape | undefined;

  constructor(
    services: SceneServices,
    controls: PlayControls<TriGame>,
    private readonly hints: SearchClient<TriGameState, Direction | undefined>,
  ) {
    super(services, controls);
    onAbort(controls.signal, () => hints.cancel('hint'));
  }

  hudModel(): HudModel {
    const { rules, words, text, controls } = this;
    const { endless, score, secondsLeft } = rules;
    const { number } = text.format;
    const best = controls.best === undefined ? '–' : number(controls.best);
    const target: Stat = endless
      ? { name: 'best', label: text.best, value: best, icon: 'trophy' }
      : { name: 'goal', label: words.outOf, value: number(GOAL) };
    return {
      shape: 1,
      stats: [
        // The window's heart holds three big digits.
        { name: 'score', label: controls.about.score, value: number(score), icon: 'star', big: score < 1000 },
        target,
        { name: 'next', label: words.next, value: words.shapes[rules.next], drawn: true, steady: true },
      ],
      meter: endless ? undefined : Math.min(1, score / GOAL),
      rooms: [
        { name: 'window' },
        ...(secondsLeft === undefined ? [] : [{ name: 'pie', label: text.secondsLeft(secondsLeft) }]),
      ],
      buttons: [
        this.hintButton(() => this.hint()),
        ...(endless ? [this.undoButton()] : []),
        ...this.restartButtons('restart'),
      ],
      pad: 'unseen',
      prompt: rules.state.moves > 0 && controls.isNewcomer && !rules.outcome ? words.joinAdvice : undefined,
      textCopy: this.textCopy(),
    };
  }

  override react(events: GridEvent[]): void {
    const { next } = this;
    this.hints.cancel('hint');
    super.react(events);
    next?.setArt(pieceArt(this.rules.next, next.width)).grow(0);
  }

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  summary(): { title: string; line: string } {
    const { rules, words, text } = this;
    const title = rules.outcome === 'won' ? words.won : rules.countdown?.expired ? text.timeUp : words.full;
    return { title, line: words.summary(rules.score, rules.state.moves) };
  }

  protected draw(room: Area): TriGameBoard {
    const { hud } = this.services;
    const { rules } = this;
    const [slot, wall, dial] = [squareIn(hud.area('next')), hud.area('window'), squareIn(hud.area('pie'))];
    this.hints.cancel('hint');
    const board = new TriGameBoard(this, room, rules.grid);
    const { countdown, next } = rules;
    this.window = wall.width ? new RoseWindow(board, wall, this.windowScore) : undefined;
    this.next = slot.width ? new Shape(board, centreOf(slot), pieceArt(next, slot.width)) : undefined;
    this.pie = countdown && dial.width ? new Pie(board, dial, tones.cyan.face, countdown) : undefined;
    return board;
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

  /** A win may pass the goal, and must still leave the window full. */
  protected get windowScore(): number {
    const { endless, score } = this.rules;
    return endless ? score : Math.min(score, GOAL);
  }

  private hint(): void {
    this.controls.takeHint();
    this.hints.ask('hint', structuredClone(this.rules.state), (direction) => {
      if (direction) this.showHint(direction);
    });
  }
}
