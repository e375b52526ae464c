import hostSheet from '../../../assets/maze/host.svg';
import type { Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import type { CoinChase } from '../../logic/maze/CoinChase';
import type { CoinChaseEvent } from '../../logic/maze/sights';
import { LIVES } from '../../logic/maze/state';
import type { Art } from '../../objects/Art';
import { burst, floatText, sparkArt } from '../../objects/effects';
import { lookCalled } from '../../objects/maze/looks';
import { MazeBoard } from '../../objects/maze/MazeBoard';
import { LOSS, shower, WIN } from '../../objects/maze/showers';
import type { Pose } from '../../objects/poses';
import { palette, tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { Cue } from '../../platform/sound/cues';
import type { MazeWords } from '../../text/maze/en';
import type { HudModel } from '../../ui/hud/HudModel';
import { GameScene } from '../GameScene';

const CUES: Record<CoinChaseEvent['type'], Cue> = {
  coin: 'coin',
  token: 'token',
  ghostEaten: 'eat',
  bonusShown: 'hint',
  bonus: 'good',
  death: 'death',
  levelCleared: 'level',
  stream: 'move',
  switch: 'pick',
  burrow: 'join',
  stir: 'bad',
  echo: 'shuffle',
};
const PLEASING: CoinChaseEvent['type'][] = ['token', 'ghostEaten', 'bonus', 'levelCleared'];
/** Semitones: the coins play a little figure instead of one note. */
const COIN_TUNE = [0, 4, 7, 4];
const TOUCH_SCREEN = matchMedia('(any-pointer: coarse)');

export class MazeScene extends GameScene<CoinChase, MazeBoard, MazeWords> {
  override readonly secretWhenPaused = false;
  protected override readonly hostSheet = hostSheet;

  hudModel(): HudModel {
    const { rules, words, text } = this;
    const { lives, level, mode } = rules.state;
    const { number } = text.format;
    return {
      shape: rules.maze.width / rules.maze.height,
      stats: [
        {
          name: 'score',
          label: this.controls.about.score,
          value: number(rules.score),
          icon: 'star',
          big: true,
          steady: true,
        },
        mode === 'arcade'
          ? { name: 'level', label: words.level, value: number(level) }
          : { name: 'left', label: words.left, value: number(rules.coinsLeft), steady: true },
        {
          name: 'lives',
          label: words.lives,
          value: number(lives),
          pips: { shape: 'heart', filled: lives, of: LIVES },
        },
      ],
      buttons: [],
      pad: 'touch',
      prompt: rules.phase === 'ready' ? words.prompt : '',
    };
  }

  act(action: Action): boolean {
    if (action.type !== 'direction') return false;
    // A key still held from the last life must not start the next one.
    if (!action.repeat || action.swipe) this.controls.play(action.direction);
    return true;
  }

  react(events: CoinChaseEvent[]): void {
    const { sound, notices } = this.services;
    const { board, rules } = this;
    for (const { type, cell, points } of events) {
      sound.play(CUES[type], type === 'coin' ? this.coinPitch : 0);
      if (type === 'coin' || type === 'stream') continue;
      const place = board.place(cell);
      burst(board, place, board.cell * 2, type === 'death' ? tones.red.face : palette.text);
      if (points > 0)
        floatText(board, place, `+${points}`, Math.max(16, Math.round(board.cell)), tones.mint.face);
      if (PLEASING.includes(type)) this.mascot?.react('pleased');
      notices.announce(this.news[type] ?? this.text.points(rules.score));
    }
  }

  override update(): void {
    if (this.board.maze !== this.rules.maze) this.redraw();
    const { session, rival, tickFraction } = this.controls;
    const { ticks } = session.save;
    this.board.show(this.rules, ticks, tickFraction);
    if (rival) this.board.showRival(this.rules, rival, ticks, tickFraction);
  }

  override showJump(): void {
    this.board.jumpTo(this.rules);
  }

  override showTime(): boolean {
    return true;
  }

  finale(): number {
    const { board } = this;
    const won = this.rules.outcome === 'won';
    this.services.sound.play(won ? 'win' : 'lose');
    return shower(board, won ? WIN : LOSS, won ? board.look.rising : board.look.falling);
  }

  summary(): { title: string; line: string } {
    const { words, rules } = this;
    const { mode, level, coinsEaten } = rules.state;
    return {
      title: rules.outcome === 'won' ? words.cleared : words.gameOver,
      line: mode === 'arcade' ? words.reached(level) : words.gathered(coinsEaten, rules.maze.coins),
    };
  }

  protected draw(room: Area): MazeBoard {
    return new MazeBoard(this, room, this.rules, lookCalled(this.controls.look));
  }

  /** In semitones. */
  protected get coinPitch(): number {
    return at(COIN_TUNE, this.rules.state.coinsEaten % COIN_TUNE.length);
  }

  /** What a screen reader hears of an event, in place of the score. */
  protected get news(): Partial<Record<CoinChaseEvent['type'], string>> {
    const { words } = this;
    const death = words.caught(this.rules.state.lives);
    return { token: words.powered, death, levelCleared: words.cleared, ...words.news };
  }

  /** The prompt where any direction starts play. */
  protected get anyWay(): string {
    return TOUCH_SCREEN.matches ? this.words.anyWay : this.words.anyArrow;
  }

  protected override mood(): Pose {
    const { phase, outcome, state } = this.rules;
    if (phase === 'dying') return 'dismayed';
    return state.lives === 1 && !outcome ? 'anxious' : super.mood();
  }

  protected override artToCome(): Art[] {
    const sparks = [palette.text, tones.red.face].map((colour) => sparkArt(this.board, colour));
    return [...this.board.artToCome(this.rules), ...sparks];
  }
}
