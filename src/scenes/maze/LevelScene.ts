import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import { DAILY } from '../../logic/daily/day';
import type { Area } from '../../logic/geometry/Area';
import { LevelChase } from '../../logic/maze/LevelChase';
import { nextTurn } from '../../logic/maze/nextTurn';
import { BURROWS, NESTS, STREAMS, SWITCH } from '../../logic/maze/pieces';
import { Guide } from '../../objects/maze/Guide';
import type { MazeBoard } from '../../objects/maze/MazeBoard';
import type { HudModel, Mark } from '../../ui/hud/HudModel';
import { MazeScene } from './MazeScene';

/** A daily's piece is explained as in the level that brings it in. */
const LEVEL_THAT_BRINGS: [pieces: string[], level: number][] = [
  [Object.keys(STREAMS), 9],
  [[SWITCH], 17],
  [BURROWS, 25],
  [[NESTS.sleeper], 27],
  [[NESTS.echo], 33],
];

/** A level of the Journey, or a daily. */
export class LevelScene extends MazeScene {
  private guide: Guide | undefined;

  protected override get rules(): LevelChase {
    const { rules } = this.controls.session;
    if (rules instanceof LevelChase) return rules;
    throw new Error('This game is not a level.');
  }

  override hudModel(): HudModel {
    // They are beside the pad, where a thumb may stray in the chase.
    const disabled = this.rules.phase !== 'ready';
    const buttons = this.restartButtons('restart').map((button) => ({ ...button, disabled }));
    return { ...super.hudModel(), buttons, prompt: this.line };
  }

  override marks(): Mark[] {
    const { journey, isUnscathed, isInTime, outcome } = this.rules;
    const { goals } = this.words;
    const { clock } = this.text.format;
    const mark = journey.mark / TICKS_PER_SECOND;
    // The mark counts down for as long as it can be beaten.
    const time = clock(isInTime && !outcome ? Math.ceil(mark - journey.ticks / TICKS_PER_SECOND) : mark);
    return [
      { stars: 1, icon: 'flag', short: '', worded: goals.clear, label: goals.clear },
      {
        stars: 1,
        icon: 'heart',
        short: '',
        worded: goals.unscathed,
        label: goals.unscathed,
        missed: !isUnscathed,
      },
      {
        stars: 1,
        short: time,
        worded: goals.within(time),
        label: goals.within(clock(mark)),
        missed: !isInTime,
      },
    ];
  }

  override update(): void {
    super.update();
    const { rules, guide, board } = this;
    const turn = guide && (rules.phase === 'ready' || rules.phase === 'playing') && nextTurn(rules);
    if (turn) guide.point(board.place(rules.maze.point(turn.cell)), turn.way, !rules.hero.moving);
    else guide?.hide();
  }

  override summary(): { title: string; line: string; figure?: string } {
    const { rules, text } = this;
    if (rules.outcome !== 'won' && this.controls.level) return super.summary();
    // A lost daily still has a score for a friend to beat.
    if (rules.outcome !== 'won') return { ...super.summary(), figure: text.points(rules.score) };
    const figure = text.format.duration(rules.journey.ticks);
    return { title: this.words.cleared, line: text.points(rules.score), figure };
  }

  protected override draw(room: Area): MazeBoard {
    const board = super.draw(room);
    this.guide = this.controls.level?.isTutorial ? new Guide(board, board.cell, board.area) : undefined;
    return board;
  }

  private get dailyLesson(): string {
    const { words, rules } = this;
    const [, level = 0] =
      LEVEL_THAT_BRINGS.find(([pieces]) => rules.maze.cellsWith(...pieces).length > 0) ?? [];
    return words.journey.lessons[level] ?? words.daily;
  }

  /** The host speaks while the hero waits to start, and all through the tutorial. */
  private get line(): string {
    const { phase, state, outcome } = this.rules;
    const { journey } = this.words;
    const start = this.anyWay;
    const lesson = journey.lessons[state.level];
    if (outcome) return '';
    if (phase !== 'ready') return (this.controls.level?.isTutorial && lesson) || '';
    if (state.mode === DAILY) return state.score === 0 ? this.dailyLesson : start;
    return state.level === 1 ? start : (lesson ?? start);
  }
}
