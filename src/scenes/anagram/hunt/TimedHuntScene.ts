import type { HuntEvent } from '../../../logic/anagram/hunt/moves';
import type { TimedHunt } from '../../../logic/anagram/hunt/TimedHunt';
import type { Area } from '../../../logic/geometry/Area';
import type { HuntBoard } from '../../../objects/anagram/hunt/HuntBoard';
import { Pie } from '../../../objects/Pie';
import { tones } from '../../../palette';
import type { HudButton, Room, Stat } from '../../../ui/hud/HudModel';
import { HuntScene } from './HuntScene';

/** The mode `hunt`. */
export class TimedHuntScene extends HuntScene<TimedHunt> {
  private pie: Pie | undefined;

  override react(events: HuntEvent[]): void {
    const { rules } = this;
    super.react(events);
    const earnsRack = events.some((event) => 'points' in event && event.word === rules.longestFound);
    if (earnsRack && rules.clockRuns) this.remark = ({ rackEarned }) => rackEarned;
  }

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  summary(): { title: string; line: string; detail: string } {
    const detail = String(this.rules.state.passed + 1);
    return { title: this.words.hunt.over, line: this.bestWordLine, detail };
  }

  protected stats(): Stat[] {
    const { number } = this.text.format;
    const { score, state } = this.rules;
    return [
      { name: 'score', label: this.controls.about.score, value: number(score) },
      { name: 'rack', label: this.words.hunt.rack, value: number(state.passed + 1) },
    ];
  }

  protected override rooms(): Room[] {
    return [{ name: 'pie', label: this.text.secondsLeft(this.rules.secondsLeft) }];
  }

  protected endButton(): HudButton {
    const { longestFound, round } = this.rules;
    if (!longestFound) return this.giveUpButton('timed');
    const finish = this.finishButton('next', false);
    // "Finish" would seem to end the game. Once the rack is closed, the wide button leads on.
    return round.isClosed ? finish : { ...finish, label: this.words.hunt.leaveRack };
  }

  protected standingLine(): string {
    const { hunt } = this.words;
    const { round, missing, timeBonus, longestFound } = this.rules;
    if (round.isClosed) return missing.length === 0 ? hunt.timeBonus(timeBonus) : hunt.tapForMeaning;
    return longestFound ? hunt.rackEarned : hunt.seekLongest;
  }

  protected override draw(room: Area): HuntBoard {
    const board = super.draw(room);
    this.pie = new Pie(board, this.services.hud.area('pie'), tones.mint.face, this.rules.countdown);
    return board;
  }
}
