import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Direction } from '../../logic/geometry/direction';
import { inRows } from '../../logic/helpers/inRows';
import { onAbort } from '../../logic/helpers/signals';
import type { GridEvent } from '../../logic/trigame/Grid';
import { SHAPES } from '../../logic/trigame/shapes';
import { GOAL, type TriGame, type TriGameState } from '../../logic/trigame/TriGame';
import type { Art } from '../../objects/Art';
import { confetti, sparkArt } from '../../objects/effects';
import { Pie } from '../../objects/Pie';
import { Shape } from '../../objects/Shape';
import { TriGameBoard } from '../../objects/trigame/TriGameBoard';
import { PIECE_TONES, pieceArt } from '../../objects/trigame/pieceArt';
import { tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { SearchClient } from '../../platform/search/SearchClient';
import type { TriGameWords } from '../../text/trigame/en';
import type { HudModel } from '../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';

export class TriGameScene extends GameScene<TriGame, TriGameBoard, TriGameWords> {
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
    return {
      shape: 1,
      stats: [
        { name: 'score', label: controls.about.score, value: endless ? number(score) : `${score}/${GOAL}` },
        { name: 'best', label: text.best, value: controls.best === undefined ? '–' : number(controls.best) },
        { name: 'next', label: words.next, value: words.shapes[rules.next], drawn: true, steady: true },
      ],
      meter: endless ? undefined : Math.min(1, score / GOAL),
      rooms: secondsLeft === undefined ? [] : [{ name: 'pie', label: text.secondsLeft(secondsLeft) }],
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
    this.hints.cancel('hint');
    this.board.animate(events, rules.grid);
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
    this.board.bump(this.lastDirection);
    this.services.sound.play('refuse');
    this.services.notices.announce(this.words.stuck);
  }

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  finale(): number {
    const won = this.rules.outcome === 'won';
    this.services.sound.play(won ? 'win' : 'lose');
    this.board.finish(won);
    if (won) confetti(this.board, this.board.tray.area);
    return 1300;
  }

  summary(): { title: string; line: string } {
    const { rules, words, text } = this;
    const title = rules.outcome === 'won' ? words.won : rules.countdown?.expired ? text.timeUp : words.full;
    return { title, line: words.summary(rules.score, rules.state.moves) };
  }

  protected draw(room: Area): TriGameBoard {
    const { hud } = this.services;
    const { rules } = this;
    const slot = hud.area('next');
    this.hints.cancel('hint');
    const board = new TriGameBoard(this, room, rules.grid);
    this.next = new Shape(board, centreOf(slot), pieceArt(rules.next, Math.round(slot.height)));
    this.pie = rules.countdown && new Pie(board, hud.area('pie'), tones.cyan.face, rules.countdown);
    return board;
  }

  protected override artToCome(): Art[] {
    const sizes = [this.board.tray.tile, this.next?.width ?? 1];
    return SHAPES.flatMap((shape) => [
      ...sizes.map((size) => pieceArt(shape, size)),
      sparkArt(this.board, PIECE_TONES[shape].face),
    ]);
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
