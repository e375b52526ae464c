import Phaser from 'phaser';
import type { Area } from '../../logic/Area';
import { TICKS_PER_SECOND } from '../../logic/Countdown';
import type { Direction } from '../../logic/direction';
import { inRows } from '../../logic/inRows';
import type { Deal } from '../../logic/Rules';
import {
  Taquin,
  TaquinSchema,
  type TaquinEvent,
  type TaquinMove,
  type TaquinState,
} from '../../logic/taquin/Taquin';
import { GAP, solvesOptimally } from '../../logic/taquin/tiles';
import { confetti } from '../../objects/effects';
import { Goal } from '../../objects/taquin/Goal';
import { TaquinBoard } from '../../objects/taquin/TaquinBoard';
import type { Action } from '../../platform/input/Action';
import type { Strings } from '../../text/en';
import type { HudModel, TextCell } from '../../ui/HudModel';
import { GameScene, type Table } from '../GameScene';
import { Coach } from './Coach';

const SOLUTION_STEP_MILLISECONDS = 280;

export class TaquinScene extends GameScene<Taquin, TaquinBoard> {
  readonly schema = TaquinSchema;
  private readonly coach = new Coach();
  /** The timer that plays the solution, while it does. */
  private solving: number | undefined;
  private lastDirection: Direction | undefined;

  private get words(): Strings['games']['taquin'] {
    return this.text.games.taquin;
  }

  create(): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.coach.dispose());
  }

  deal(deal: Deal, atOnce: boolean): TaquinState {
    return Taquin.deal(deal, atOnce);
  }

  open(state: TaquinState): Taquin {
    return new Taquin(state);
  }

  override canUndo(rules: Taquin): boolean {
    return !rules.awaitsShuffle;
  }

  override begin(table: Table<Taquin>): void {
    super.begin(table);
    this.coach.study(this.rules.state, () => table.refresh());
  }

  override end(): void {
    this.stopHelping();
    this.coach.stop();
    super.end();
  }

  hudModel(): HudModel {
    const { rules, words, text, coach, table } = this;
    const { columns, tiles } = rules.state;
    const waiting = rules.awaitsShuffle;
    const par = { label: words.par, value: waiting ? '–' : (coach.par?.toString() ?? '…') };
    const seconds = Math.floor(table.session.save.ticks / TICKS_PER_SECOND);
    const solution = this.solving === undefined ? words.solution : words.stop;
    const cell = (tile: number): TextCell => ({
      label: tile === GAP ? words.gap : String(tile),
      run: () => this.move(tile),
    });
    return {
      shape: columns / rules.rows,
      stats: [
        { label: words.score, value: text.format.number(rules.score) },
        ...(solvesOptimally(columns, rules.rows) ? [par] : []),
        { label: text.time, value: text.format.clock(seconds), steady: true },
      ],
      aside: { label: words.goalIs, caption: words.goal },
      buttons: [
        this.hintButton(() => this.hint(), waiting),
        this.undoButton(),
        this.helpButton({
          label: solution,
          icon: 'wand',
          disabled: waiting,
          run: () => this.toggleSolution(),
        }),
        ...this.restartButtons({ label: text.newGame, icon: 'restart' }),
      ],
      prompt: waiting ? words.tapToShuffle : rules.outcome && words.tapToRestart,
      textCopy: inRows(tiles.map(cell), columns),
    };
  }

  act(action: Action): boolean {
    if (action.type === 'direction') {
      if (!action.repeat) this.move(action.direction);
    } else if (action.type === 'confirm' && this.rules.awaitsShuffle) this.move('shuffle');
    else if (action.type === 'erase') this.table.undo();
    else if (action.type !== 'tap') return false;
    else if (this.rules.outcome) this.table.playAgain();
    else this.move(this.view.tileAt(action) ?? GAP);
    return true;
  }

  react(events: TaquinEvent[]): void {
    const { sound, notices } = this.services;
    const { tiles, columns } = this.rules.state;
    const last = events.at(-1);
    if (last?.type !== 'slid') {
      this.showDeal();
      return;
    }
    this.view.show(tiles);
    sound.play('move');
    notices.clearToast();
    notices.announce(
      this.words.slid(last.tile, Math.floor(last.from / columns) + 1, (last.from % columns) + 1),
    );
  }

  override showDeal(): void {
    if (this.rules.awaitsShuffle) return;
    this.view.shuffleInto(this.rules.state.tiles);
    this.services.sound.play('shuffle');
    this.services.notices.toast(this.words.shuffled);
  }

  override showUndo(): void {
    this.stopHelping();
    this.view.show(this.rules.state.tiles);
  }

  override refuse(reason: string): void {
    const { sound, notices } = this.services;
    if (reason === 'impossible') {
      this.view.blinkOrange();
      notices.toast(this.words.impossible);
    } else if (reason === 'noTile' && this.lastDirection) {
      this.view.bump(this.lastDirection);
      notices.announce(this.words.impossible);
    } else return;
    sound.play('refuse');
  }

  finale(): number {
    this.stopHelping();
    this.services.sound.play('win');
    this.view.cheer();
    confetti(this, this.view.tray.area);
    return 1200;
  }

  summary(): { title: string; line: string } {
    return { title: this.words.won, line: this.words.summary(this.rules.score, this.coach.par) };
  }

  protected draw(room: Area): TaquinBoard {
    const { tiles, columns } = this.rules.state;
    new Goal(this, this.services.hud.area('aside'), columns, this.rules.rows);
    return new TaquinBoard(this, room, tiles, columns);
  }

  private move(move: TaquinMove): void {
    this.stopHelping();
    this.lastDirection = typeof move === 'number' || move === 'shuffle' ? undefined : move;
    this.table.play(move);
  }

  private hint(): void {
    const { sound, notices } = this.services;
    this.stopHelping();
    this.table.markHelped();
    this.coach.advise(this.rules.state, (tile) => {
      this.view.showHint(tile);
      sound.play('hint');
      notices.clearToast();
      notices.announce(this.words.slide(tile));
      this.table.refresh();
    });
    if (this.coach.thinking) notices.toast(this.words.thinking);
  }

  private toggleSolution(): void {
    const wasSolving = this.solving !== undefined;
    this.stopHelping();
    const step = (): void => {
      if (!this.table.paused) this.coach.advise(this.rules.state, (tile) => this.table.play(tile));
    };
    if (!wasSolving) this.solving = window.setInterval(step, SOLUTION_STEP_MILLISECONDS);
    this.table.markHelped();
  }

  private stopHelping(): void {
    clearInterval(this.solving);
    this.solving = undefined;
    this.coach.cancelAdvice();
  }
}
