import type { LevelHunt } from '../../../logic/anagram/hunt/LevelHunt';
import type { HuntEvent } from '../../../logic/anagram/hunt/moves';
import { tilesFor } from '../../../logic/anagram/hunt/rack';
import type { Area } from '../../../logic/geometry/Area';
import { at } from '../../../logic/helpers/at';
import { MOST_STARS } from '../../../logic/journey/stars';
import { Guide } from '../../../objects/anagram/hunt/Guide';
import type { HuntBoard } from '../../../objects/anagram/hunt/HuntBoard';
import { StarTrack } from '../../../objects/anagram/hunt/StarTrack';
import type { HudButton, Mark, Stat } from '../../../ui/hud/HudModel';
import { HuntScene } from './HuntScene';

const TOUCH_SCREEN = matchMedia('(any-pointer: coarse)');

/** A hunt in the Journey. */
export class LevelHuntScene extends HuntScene<LevelHunt> {
  private track: StarTrack | undefined;
  private guide: Guide | undefined;
  /** Whether the player has asked for the hand, or missed, since the last found word. */
  private needsHand = false;

  override marks(): Mark[] {
    const { count, withLongest, withLongestWord } = this.words.hunt;
    const { rack, state } = this.rules;
    return state.marks
      .map((mark, index) => {
        const [short, label] = [
          this.text.format.number(mark),
          (rack.golden ? this.text.points : count)(mark),
        ];
        return index + 1 < MOST_STARS
          ? { stars: index + 1, short, worded: short, label }
          : { stars: MOST_STARS, short, worded: withLongest(short), label: withLongestWord(label) };
      })
      .toReversed();
  }

  override react(events: HuntEvent[]): void {
    const { rules, lit } = this;
    const has = (...types: HuntEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
    super.react(events);
    if (has('found', 'missed')) this.needsHand = has('missed');
    if (has('found', 'bonus', 'hinted') && this.track?.advance(lit) && !rules.outcome) {
      this.services.sound.play('record');
      this.remark = ({ stars }) => at(stars, lit - 1);
    } else if (has('found') && !rules.outcome && rules.score >= rules.state.marks[2] && !rules.longestFound)
      this.remark = ({ needsLongest }) => needsLongest;
    // In the tutorial, the next step matters more than praise.
    if (has('found') && this.controls.level?.isTutorial && (this.shownWord || lit === 0))
      this.remark = undefined;
    this.point();
  }

  summary(): { title: string; line: string; figure: string } {
    return {
      title: this.rules.outcome === 'won' ? this.words.finished : this.words.hunt.lost,
      line: this.bestWordLine,
      figure: this.share,
    };
  }

  protected stats(): Stat[] {
    const { rules, words, text } = this;
    const label = rules.rack.golden ? this.controls.about.score : words.hunt.words;
    return [
      { name: 'score', label, value: `${rules.score}/${rules.most}` },
      { name: 'bonus', label: words.hunt.bonus, value: text.format.number(rules.round.bonus.length) },
    ];
  }

  protected endButton(): HudButton {
    const { level, session } = this.controls;
    const { lit } = this;
    if (lit > 0) return this.finishButton('star', lit === session.stars);
    if (level?.isTutorial) return { ...this.finishButton('star', false), disabled: true };
    return level?.skip
      ? { label: this.text.journey.skip, icon: 'next', run: level.skip }
      : this.giveUpButton('level');
  }

  protected standingLine(): string | undefined {
    const { allFound, tapForMeaning, slide, type } = this.words.hunt;
    const { rules, shownWord: word } = this;
    if (rules.outcome) return rules.missing.length === 0 ? allFound : tapForMeaning;
    if (word) return TOUCH_SCREEN.matches ? slide(word.split('').join('\u00a0')) : type(word);
    return this.words.journey.lessons[this.controls.level?.number ?? 0] ?? this.words.hunt.prompt;
  }

  /** In the tutorial it brings the hand, which is no hint. */
  protected override hint(): void {
    if (!this.controls.level?.isTutorial) {
      super.hint();
      return;
    }
    [this.needsHand, this.remark] = [true, undefined];
    this.play({ type: 'clear' });
    this.point();
    this.controls.refresh();
  }

  protected override draw(room: Area): HuntBoard {
    const board = super.draw(room);
    this.track = new StarTrack(board, board.track, this.rules, this.lit);
    this.guide =
      board.wheel && this.controls.level?.isTutorial
        ? new Guide(board, board.wheel.layout.side * 0.8)
        : undefined;
    this.point(board);
    return board;
  }

  /** The stars that finishing now would give. */
  private get lit(): number {
    return Math.min(this.rules.earned, this.controls.session.stars ?? 0);
  }

  /** The hand shows every word of level 1. In the next two it shows the first, and others when it is needed. */
  private get shownWord(): string | undefined {
    const { level } = this.controls;
    const { round, missing } = this.rules;
    const isWanted = level?.number === 1 || round.found.length === 0 || this.needsHand;
    return level?.isTutorial && isWanted && !round.isClosed ? missing[0] : undefined;
  }

  private point({ wheel } = this.board): void {
    const { rack, round } = this.rules;
    const tiles = this.shownWord && round.answer.length === 0 && tilesFor(rack.letters, this.shownWord);
    if (wheel && tiles) this.guide?.trace(tiles.map((tile) => wheel.seatOf(tile)));
    else this.guide?.hide();
  }
}
