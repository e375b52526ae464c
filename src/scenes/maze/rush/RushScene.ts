import type { Area } from '../../../logic/geometry/Area';
import { at } from '../../../logic/helpers/at';
import { sideOf } from '../../../logic/maze/rush/halves';
import { CATCH_SECONDS, type Rush } from '../../../logic/maze/rush/Rush';
import type { CoinChaseEvent } from '../../../logic/maze/sights';
import { burst, floatText } from '../../../objects/effects';
import { lookCalled } from '../../../objects/maze/looks';
import { heatOf, RushBoard } from '../../../objects/maze/rush/RushBoard';
import { tones } from '../../../palette';
import type { HudModel, Stat } from '../../../ui/hud/HudModel';
import type { PlayControls } from '../../PlayControls';
import { MazeScene } from '../MazeScene';

/** Semitones: a pentatonic scale, which the coins climb as the multiplier does. */
const SCALE = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
const FIGURE = [0, 1, 2, 1];

export class RushScene extends MazeScene {
  declare board: RushBoard;
  declare protected readonly controls: PlayControls<Rush>;
  private heardMultiplier: number | undefined;

  protected override get rules(): Rush {
    return this.controls.session.rules;
  }

  override hudModel(): HudModel {
    const { rules, text, words } = this;
    const { secondsLeft, halvesCleared, phase, state } = rules;
    const model = super.hudModel();
    const { number, clock } = text.format;
    const { best } = this.controls;
    const stats: Stat[] = [
      at(model.stats, 0),
      { name: 'level', label: words.rush.halves, value: number(halvesCleared) },
      { name: 'best', label: text.best, value: best === undefined ? '–' : number(best), icon: 'trophy' },
      { name: 'time', label: text.time, value: clock(secondsLeft), steady: true },
    ];
    return {
      ...model,
      stats: stats.filter(({ name }) => name !== 'best' || !this.controls.isWatched),
      prompt: phase !== 'ready' ? '' : state.score === 0 ? words.rush.lesson : this.anyWay,
    };
  }

  override react(events: CoinChaseEvent[]): void {
    super.react(events);
    if (!events.some(({ type }) => type === 'death')) return;
    const { board } = this;
    board.clock.jolt(1.5);
    floatText(
      board,
      board.place(this.rules.hero),
      this.words.rush.penalty(CATCH_SECONDS),
      board.cell * 1.2,
      tones.red.face,
    );
  }

  override update(): void {
    const { board, rules } = this;
    if (board.maze !== rules.maze) {
      const changed = rules.maze.cells.split('').findIndex((mark, cell) => mark !== board.maze.cells[cell]);
      board.regrow(rules, sideOf(changed) ?? 'left');
      this.services.sound.play('bigJoin');
    }
    this.followMultiplier();
    super.update();
  }

  override showJump(): void {
    super.showJump();
    this.heardMultiplier = undefined;
  }

  override summary(): { title: string; line: string; detail: string } {
    const { halvesCleared, state } = this.rules;
    const { highest } = state.rush;
    return {
      title: this.text.timeUp,
      line: this.words.rush.summary(halvesCleared, highest),
      detail: `×${highest}`,
    };
  }

  protected override draw(room: Area): RushBoard {
    return new RushBoard(this, room, this.rules, lookCalled(this.controls.look), this.text.format.clock);
  }

  protected override get coinPitch(): number {
    const { multiplier, state } = this.rules;
    return at(SCALE, multiplier.value - 1 + at(FIGURE, state.coinsEaten % FIGURE.length));
  }

  protected override get news(): Partial<Record<CoinChaseEvent['type'], string>> {
    const { rush } = this.words;
    return {
      ...super.news,
      death: rush.caught(CATCH_SECONDS),
      bonus: rush.halfCleared,
      levelCleared: this.text.timeUp,
    };
  }

  /** It also falls as time passes, with no event to say so. */
  private followMultiplier(): void {
    const { sound, notices } = this.services;
    const { board, rules } = this;
    const { value } = rules.multiplier;
    const change = value - (this.heardMultiplier ?? value);
    this.heardMultiplier = value;
    if (change === 0 || rules.phase !== 'playing') return;
    sound.play(change > 0 ? 'hint' : 'unpick', change > 0 ? at(SCALE, value - 2) : 0);
    notices.announce(this.words.rush.multiplier(value));
    board.multiplier.jolt(change > 0 ? 1.6 : 0.7);
    if (change > 0) burst(board, board.multiplier, board.cell * 3, heatOf(value));
  }
}
