import mazeBoard from '../../../assets/maze/board.txt';
import type { Area } from '../../logic/Area';
import { CoinChase, CoinChaseSchema, type CoinChaseState } from '../../logic/maze/CoinChase';
import type { CoinChaseEvent } from '../../logic/maze/sights';
import type { Deal } from '../../logic/Rules';
import type { Art } from '../../objects/Baked';
import { burst, confetti, floatText, sparkArt } from '../../objects/effects';
import { classicLook } from '../../objects/maze/classicLook';
import { lanternLook } from '../../objects/maze/lanternLook';
import { MazeBoard } from '../../objects/maze/MazeBoard';
import { palette, tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { Cue } from '../../platform/sound/cues';
import type { Strings } from '../../text/en';
import type { HudModel } from '../../ui/HudModel';
import { download, type Progress } from '../download';
import { GameScene } from '../GameScene';

const CUES: Record<CoinChaseEvent['type'], Cue> = {
  coin: 'coin',
  token: 'token',
  ghostEaten: 'eat',
  bonusShown: 'hint',
  bonus: 'good',
  death: 'death',
  levelCleared: 'level',
};
/** Semitones: the coins play a little figure instead of one note. */
const COIN_TUNE = [0, 4, 7, 4];

export class MazeScene extends GameScene<CoinChase, MazeBoard> {
  readonly schema = CoinChaseSchema;
  override readonly secretWhenPaused = false;

  get classicBoard(): string {
    return this.cache.text.get('board') as string;
  }

  private get words(): Strings['games']['maze'] {
    return this.text.games.maze;
  }

  /** BootScene has loaded the map, unless the player went on without it. */
  override async prepare(progress: Progress): Promise<void> {
    if (this.cache.text.has('board')) return;
    this.load.text('board', mazeBoard);
    await download(this, this.services.stage, progress);
  }

  deal(deal: Deal): CoinChaseState {
    return CoinChase.deal(deal, this.classicBoard);
  }

  open(state: CoinChaseState): CoinChase {
    return new CoinChase(state);
  }

  hudModel(): HudModel {
    const { rules, words, text } = this;
    const { lives, level, mode } = rules.state;
    const { number } = text.format;
    return {
      shape: rules.maze.width / rules.maze.height,
      stats: [
        { label: words.score, value: number(rules.score), steady: true },
        mode === 'arcade'
          ? { label: words.level, value: number(level) }
          : { label: words.left, value: number(rules.coinsLeft), steady: true },
        { label: words.lives, value: number(lives), hearts: lives },
      ],
      buttons: [],
      pad: 'touch',
      prompt: rules.phase === 'ready' ? words.prompt : '',
    };
  }

  act(action: Action): boolean {
    if (action.type !== 'direction') return false;
    // A key still held from the last life must not start the next one.
    if (!action.repeat || action.swipe) this.table.play(action.direction);
    return true;
  }

  react(events: CoinChaseEvent[]): void {
    const { sound, notices } = this.services;
    const { view, words, rules } = this;
    for (const { type, cell, points } of events) {
      sound.play(CUES[type], type === 'coin' ? COIN_TUNE[rules.state.coinsEaten % COIN_TUNE.length] : 0);
      if (type === 'coin') continue;
      const place = view.place(cell);
      burst(this, place, view.cell * 2, type === 'death' ? tones.red.face : palette.text);
      if (points > 0)
        floatText(this, place, `+${points}`, Math.max(16, Math.round(view.cell)), tones.mint.face);
      if (type === 'levelCleared') confetti(this, view.area);
      const news = {
        token: words.powered,
        death: words.caught(rules.state.lives),
        levelCleared: words.cleared,
      };
      notices.announce(type in news ? news[type as keyof typeof news] : this.text.points(rules.score));
    }
  }

  override update(): void {
    if (!this.isDrawn) return;
    if (this.view.maze !== this.rules.maze) this.redraw();
    this.view.show(this.rules, this.table.session.save.ticks, this.table.tickFraction);
  }

  override showTime(): boolean {
    return true;
  }

  /** The rules have already held still for the death or the cleared maze. */
  finale(): number {
    this.services.sound.play(this.rules.outcome === 'won' ? 'win' : 'lose');
    return 400;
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
    return new MazeBoard(this, room, this.rules, this.table.look === 'classic' ? classicLook : lanternLook);
  }

  protected override artToCome(): Art[] {
    return [palette.text, tones.red.face].map((colour) => sparkArt(this, colour));
  }
}
