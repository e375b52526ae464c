import Phaser from 'phaser';
import { centreOf, type Area } from '../../logic/Area';
import type { Direction } from '../../logic/direction';
import { inRows } from '../../logic/inRows';
import type { Deal } from '../../logic/Rules';
import type { GridEvent } from '../../logic/trigame/Grid';
import { SHAPES } from '../../logic/trigame/shapes';
import { GOAL, TriGame, TriGameSchema, type TriGameState } from '../../logic/trigame/TriGame';
import type { Art } from '../../objects/Baked';
import { confetti, sparkArt } from '../../objects/effects';
import { Pie } from '../../objects/Pie';
import { Shape } from '../../objects/Shape';
import { GridView } from '../../objects/trigame/GridView';
import { PIECE_TONES, pieceArt } from '../../objects/trigame/pieceArt';
import { tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { Strings } from '../../text/en';
import type { HudModel } from '../../ui/HudModel';
import { GameScene } from '../GameScene';
import { Thinker } from '../Thinker';
import { think } from './think';

export class TriGameScene extends GameScene<TriGame, GridView> {
  readonly schema = TriGameSchema;
  private readonly thinker = new Thinker(
    () => new Worker(/* webpackChunkName: "trigame-worker" */ new URL('./worker.ts', import.meta.url)),
    think,
  );
  private pie: Pie | undefined;
  private next: Shape | undefined;
  private lastDirection: Direction = 'left';

  private get words(): Strings['games']['trigame'] {
    return this.text.games.trigame;
  }

  create(): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.thinker.dispose());
  }

  deal(deal: Deal): TriGameState {
    return TriGame.deal(deal);
  }

  open(state: TriGameState): TriGame {
    return new TriGame(state);
  }

  override canUndo(rules: TriGame): boolean {
    return rules.endless;
  }

  override end(): void {
    this.thinker.cancel('hint');
    super.end();
  }

  hudModel(): HudModel {
    const { rules, words, text, table } = this;
    const { grid, endless, score, secondsLeft } = rules;
    const { number } = text.format;
    const learned = this.services.preferences.now.learned.includes('trigame');
    const cells = grid.cells.map((piece) => ({ label: piece ? words.shapes[piece.shape] : text.empty }));
    return {
      shape: 1,
      stats: [
        { label: words.score, value: endless ? number(score) : `${score}/${GOAL}` },
        { label: text.best, value: table.best === undefined ? '–' : number(table.best) },
        { label: words.next, value: words.shapes[rules.next], drawn: true, steady: true },
      ],
      meter: endless ? undefined : Math.min(1, score / GOAL),
      aside: secondsLeft === undefined ? undefined : { label: text.secondsLeft(secondsLeft) },
      buttons: [
        this.hintButton(() => this.hint()),
        ...(endless ? [this.undoButton()] : []),
        ...this.restartButtons({ label: text.newGame, icon: 'restart' }),
      ],
      pad: 'unseen',
      prompt: rules.state.moves > 0 && !learned && !rules.outcome ? words.joinAdvice : undefined,
      textCopy: inRows(cells, grid.side),
    };
  }

  act(action: Action): boolean {
    if (action.type === 'erase' && this.rules.endless) this.table.undo();
    else if (action.type !== 'direction') return false;
    else if (!action.repeat) {
      this.lastDirection = action.direction;
      this.table.play(action.direction);
    }
    return true;
  }

  react(events: GridEvent[]): void {
    const { sound, notices } = this.services;
    const { rules, words, text, next } = this;
    const { side } = rules.grid;
    this.thinker.cancel('hint');
    this.view.animate(events, rules.grid);
    next?.setArt(pieceArt(rules.next, next.width)).grow(0);

    const points = events.flatMap((event) => ('points' in event ? event.points : []));
    const most = Math.max(0, ...points);
    sound.play(most === 0 ? 'move' : most > 2 ? 'bigJoin' : 'join', Math.max(0, points.length - 1) * 2);
    const arrival = events.flatMap((event) =>
      event.type === 'appeared'
        ? words.appeared(
            words.shapes[event.piece.shape],
            Math.floor(event.cell / side) + 1,
            (event.cell % side) + 1,
          )
        : [],
    );
    notices.announce([...(most > 0 ? [`${text.points(rules.score)}.`] : []), ...arrival].join(' '));
  }

  override refuse(reason: string): void {
    if (reason !== 'unchanged') return;
    this.view.bump(this.lastDirection);
    this.services.sound.play('refuse');
    this.services.notices.announce(this.words.stuck);
  }

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  finale(): number {
    const won = this.rules.outcome === 'won';
    this.services.sound.play(won ? 'win' : 'lose');
    this.view.finish(won);
    if (won) confetti(this, this.view.tray.area);
    return 1300;
  }

  summary(): { title: string; line: string } {
    const { rules, words, text } = this;
    const title = rules.outcome === 'won' ? words.won : rules.countdown?.expired ? text.timeUp : words.full;
    return { title, line: words.summary(rules.score, rules.state.moves) };
  }

  protected draw(room: Area): GridView {
    const { hud } = this.services;
    const { rules } = this;
    const slot = hud.area('stat');
    this.thinker.cancel('hint');
    this.next = new Shape(this, centreOf(slot), pieceArt(rules.next, Math.round(slot.height)));
    this.pie = rules.countdown && new Pie(this, hud.area('aside'), tones.cyan.face, rules.countdown);
    return new GridView(this, room, rules.grid);
  }

  protected override artToCome(): Art[] {
    const sizes = [this.view.tray.tile, this.next?.width ?? 1];
    return SHAPES.flatMap((shape) => [
      ...sizes.map((size) => pieceArt(shape, size)),
      sparkArt(this, PIECE_TONES[shape].face),
    ]);
  }

  private hint(): void {
    this.table.markHelped();
    this.thinker.ask('hint', structuredClone(this.rules.state), (direction) => {
      if (!direction) return;
      this.view.showHint(direction);
      this.services.sound.play('hint');
      this.services.notices.announce(`${this.text.hint}: ${this.text.directions[direction]}`);
      this.table.refresh();
    });
  }
}
