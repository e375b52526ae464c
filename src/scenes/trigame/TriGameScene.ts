import { centredIn, centreOf, type Area } from '../../logic/geometry/Area';
import type { Direction } from '../../logic/geometry/direction';
import { inRows } from '../../logic/helpers/inRows';
import { onAbort } from '../../logic/helpers/signals';
import type { GridEvent } from '../../logic/trigame/Grid';
import { POINTS, SHAPES, TRIANGLES } from '../../logic/trigame/shapes';
import { GOAL, type TriGame, type TriGameState } from '../../logic/trigame/TriGame';
import type { Art } from '../../objects/Art';
import { sparkArt } from '../../objects/effects';
import { Pie } from '../../objects/Pie';
import type { Pose } from '../../objects/poses';
import { Shape } from '../../objects/Shape';
import { WHITE } from '../../objects/trigame/light';
import { pieceArt } from '../../objects/trigame/pieceArt';
import { pointsArt } from '../../objects/trigame/Points';
import { RoseWindow } from '../../objects/trigame/RoseWindow';
import { TriGameBoard } from '../../objects/trigame/TriGameBoard';
import { tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { SearchClient } from '../../platform/search/SearchClient';
import type { TriGameWords } from '../../text/trigame/en';
import type { HudModel, Stat } from '../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';

/** The Mouse worries when no more than this share of the board is empty. */
const CROWDED = 0.12;

/** On whole pixels, middle and edges, because a picture between pixels is blurred and slower to draw. */
function squareIn(room: Area): Area {
  const side = 2 * Math.floor(Math.min(room.width, room.height) / 2);
  return centredIn(room, side, side);
}

export class TriGameScene extends GameScene<TriGame, TriGameBoard, TriGameWords> {
  protected override readonly hostSheet = new URL('../../../assets/trigame/host.svg', import.meta.url).href;
  private window: RoseWindow | undefined;
  private pie: Pie | undefined;
  private next: Shape | undefined;
  private lastDirection: Direction = 'left';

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
    const { grid, endless, score, secondsLeft } = rules;
    const { number } = text.format;
    const cells = grid.cells.map((piece) => ({ label: piece ? words.shapes[piece.shape] : text.empty }));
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
      textCopy: inRows(cells, grid.side),
    };
  }

  act(action: Action): boolean {
    if (action.type === 'erase' && this.rules.endless) this.controls.undo();
    else if (action.type !== 'direction') return false;
    else if (!action.repeat) {
      this.lastDirection = action.direction;
      this.controls.play(action.direction);
    }
    return true;
  }

  react(events: GridEvent[]): void {
    const { sound, notices } = this.services;
    const { rules, words, text, next } = this;
    const { side } = rules.grid;
    const points = events.flatMap((event) => ('points' in event ? event.points : []));
    const most = Math.max(0, ...points);
    this.hints.cancel('hint');
    this.board.animate(events, rules.grid, most > 0 ? this.window?.fillTo(this.windowScore) : undefined);
    next?.setArt(pieceArt(rules.next, next.width)).grow(0);
    if (most > 0) this.mascot?.react('pleased');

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
    this.board.bump(this.lastDirection);
    this.mascot?.react('dismayed');
    this.services.sound.play('refuse');
    this.services.notices.announce(this.words.stuck);
  }

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  finale(): number {
    const won = this.rules.outcome === 'won';
    this.services.sound.play(won ? 'win' : 'lose');
    if (won) this.board.celebrate();
    else {
      this.board.cool(this.rules.grid);
      this.window?.dim();
    }
    return won ? 2000 : 1400;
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
    const { board, next } = this;
    const { tile } = board.tray;
    return [
      ...SHAPES.map((shape) => pieceArt(shape, tile)),
      ...(next ? TRIANGLES.map((shape) => pieceArt(shape, next.width)) : []),
      sparkArt(board, WHITE),
      ...Object.values(POINTS).map((points) => pointsArt(points, tile)),
    ];
  }

  protected override mood(): Pose {
    const { emptyCells, cells } = this.rules.grid;
    const mood = super.mood();
    return mood === 'rest' && emptyCells.length <= cells.length * CROWDED ? 'anxious' : mood;
  }

  /** A win may pass the goal, and must still leave the window full. */
  private get windowScore(): number {
    const { endless, score } = this.rules;
    return endless ? score : Math.min(score, GOAL);
  }

  private hint(): void {
    this.controls.takeHint();
    this.hints.ask('hint', structuredClone(this.rules.state), (direction) => {
      if (!direction) return;
      this.board.showHint(direction);
      this.services.sound.play('hint');
      this.services.notices.announce(`${this.text.hint}: ${this.text.directions[direction]}`);
      this.controls.refresh();
    });
  }
}
