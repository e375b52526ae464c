import host from '../../../../assets/anagram/host.svg';
import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import type { HuntMove } from '../../../logic/anagram/hunt/moves';
import { BLANK } from '../../../logic/anagram/letters';
import { contains } from '../../../logic/geometry/Area';
import type { Direction, Point } from '../../../logic/geometry/direction';
import type { HuntBoard } from '../../../objects/anagram/hunt/HuntBoard';
import type { Action } from '../../../platform/input/Action';
import type { AnagramWords } from '../../../text/anagram/en';
import type { Glossary } from '../../../ui/anagram/meanings/Glossary';
import { GameScene, type SceneServices } from '../../GameScene';
import type { PlayControls } from '../../PlayControls';
import { stepCursor, type Cursor } from './cursor';
import type { Remark } from './remarks';
import { PRESS_REACH, Tracing } from './Tracing';

/** A hunt's input: sliding, tapping, typing, and a cursor for the arrows or a gamepad. */
export abstract class SpellingScene<Game extends Hunt> extends GameScene<Game, HuntBoard, AnagramWords> {
  override readonly followsFinger = true;
  protected override readonly hostSheet = host;
  protected cursor: Cursor;
  /** The Rabbit's answer to what the player last did. */
  protected remark: Remark | undefined;
  private readonly tracing = new Tracing(
    (move) => this.play(move),
    () => void this.submit(),
  );

  constructor(
    services: SceneServices,
    controls: PlayControls<Game>,
    protected readonly glossary: Glossary,
    private readonly nameBlank: (answer: string) => Promise<string | undefined>,
  ) {
    super(services, controls);
  }

  act(action: Action): boolean {
    const { wheel } = this.board;
    if (action.type === 'letter') {
      this.pointAt(undefined);
      if (!action.repeat) this.play({ type: 'letter', letter: action.letter });
    } else if (action.type === 'erase') this.play({ type: 'takeBack' });
    else if (action.type === 'tap') this.tap(action);
    else if (action.type === 'finger' && wheel) this.tracing.follow(action, wheel, this.rules);
    else if (action.type === 'direction' && !action.swipe) this.steer(action.direction);
    else if (action.type === 'confirm') this.confirm(action.final === true);
    else return false;
    return true;
  }

  override screenName(): string {
    return String(this.rules.round.isClosed);
  }

  override refuse(reason: string): void {
    if (reason !== 'noSuchTile') return;
    this.mascot?.react('dismayed');
    this.services.sound.play('refuse');
    this.remark = () => this.words.noSuchLetter;
  }

  protected play(move: HuntMove): void {
    (this.controls as PlayControls<Hunt>).play(move);
  }

  /** Enters the answer, or goes on from a closed rack. */
  protected async submit(): Promise<void> {
    const { answer, round } = this.rules;
    if (answer.includes(BLANK) && answer.length >= (round.rack.shortest ?? 0)) {
      const letter = await this.nameBlank(answer);
      if (letter === undefined) return;
      this.play({ type: 'name', letter });
    }
    this.play({ type: round.isClosed ? 'next' : 'submit' });
  }

  protected pointAt(cursor: Cursor, { bill, wheel } = this.board): void {
    this.cursor = cursor;
    bill.choose(typeof cursor === 'string' ? cursor : undefined);
    wheel?.choose(typeof cursor === 'number' ? cursor : undefined);
  }

  private steer(direction: Direction): void {
    const { isClosed, order } = this.rules.round;
    const next = stepCursor(this.cursor, direction, isClosed ? 0 : order.length, this.board.bill.shownWords);
    this.pointAt(next);
    if (typeof next === 'number') this.services.notices.announce(this.rules.board[0]?.charAt(next) ?? '');
    if (typeof next !== 'string') return;
    void this.glossary.meaningOf(next).then((meaning) => {
      if (this.cursor !== next || !meaning) return;
      this.remark = () => `${next}: ${meaning}`;
      this.controls.refresh();
    });
  }

  private confirm(isFinal: boolean): void {
    const { cursor } = this;
    const { isClosed, order } = this.rules.round;
    if (typeof cursor === 'string' && !isFinal) this.glossary.show([cursor]);
    else if (isFinal || isClosed) void this.submit();
    else if (typeof cursor === 'number') this.press(order[cursor] ?? 0);
    else this.pointAt(0);
  }

  private tap(point: Point): void {
    const { bill, shelf, wheel } = this.board;
    const { round, bestWord } = this.rules;
    const isOnShelf = shelf !== undefined && contains(shelf.area, point);
    const word = isOnShelf && round.isClosed ? bestWord : bill.wordAt(point);
    const tile = wheel?.tileAt(point, PRESS_REACH);
    this.pointAt(undefined);
    if (tile !== undefined) this.press(tile);
    else if (word) this.glossary.show([word]);
    else if (isOnShelf) this.play({ type: 'takeBack' });
  }

  /** Pressing the answer's last letter again takes it back. */
  private press(tile: number): void {
    this.play(this.rules.round.answer.at(-1) === tile ? { type: 'takeBack' } : { type: 'pick', tile });
  }
}
