import type { Area } from '../../logic/geometry/Area';
import { GOAL, type TriGame } from '../../logic/trigame/TriGame';
import { Pie } from '../../objects/Pie';
import { TriGameBoard } from '../../objects/trigame/TriGameBoard';
import { tones } from '../../palette';
import type { HudModel, Stat } from '../../ui/hud/HudModel';
import { DealingScene } from './DealingScene';
import { squareIn } from './GlassScene';

/** The race to a hundred, and the endless game. */
export class TriGameScene extends DealingScene<TriGame> {
  private pie: Pie | undefined;

  hudModel(): HudModel {
    const { rules, words, text, controls } = this;
    const { endless, score, secondsLeft } = rules;
    const goal: Stat = { name: 'goal', label: words.outOf, value: text.format.number(GOAL) };
    return {
      shape: 1,
      stats: [this.scoreStat, ...(endless ? this.bestStats('best') : [goal]), this.nextStat],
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

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  summary(): { title: string; line: string } {
    const { rules, words, text } = this;
    const title = rules.outcome === 'won' ? words.won : rules.countdown?.expired ? text.timeUp : words.full;
    return { title, line: words.summary(rules.score, rules.state.moves) };
  }

  protected draw(room: Area): TriGameBoard {
    const { grid, countdown } = this.rules;
    const dial = squareIn(this.services.hud.area('pie'));
    const board = new TriGameBoard(this, room, grid);
    this.furnish(board);
    this.pie = countdown && dial.width ? new Pie(board, dial, tones.cyan.face, countdown) : undefined;
    return board;
  }

  /** A win may pass the goal, and must still leave the window full. */
  protected get windowScore(): number {
    const { endless, score } = this.rules;
    return endless ? score : Math.min(score, GOAL);
  }
}
