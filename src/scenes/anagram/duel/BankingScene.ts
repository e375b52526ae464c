import hat from '../../../../assets/anagram/hat.svg';
import host from '../../../../assets/anagram/host.svg';
import rabbit from '../../../../assets/anagram/rabbit.svg';
import type { BankingGame } from '../../../logic/anagram/duel/BankingGame';
import type { DuelEvent } from '../../../logic/anagram/duel/moves';
import type { Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import type { BillBoard } from '../../../objects/anagram/duel/BillBoard';
import { DuelTable } from '../../../objects/anagram/duel/DuelTable';
import { EMPTY_HAT, RABBIT } from '../../../objects/anagram/Rabbit';
import type { Art } from '../../../objects/Art';
import { Pie } from '../../../objects/Pie';
import { tones } from '../../../palette';
import type { Action } from '../../../platform/input/Action';
import type { AnagramWords } from '../../../text/anagram/en';
import type { Glossary } from '../../../ui/anagram/meanings/Glossary';
import type { HudModel } from '../../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../../GameScene';
import type { PlayControls } from '../../PlayControls';
import { hatMouth } from '../hatMouth';
import { RackInput } from '../RackInput';
import type { Announcer } from './Announcer';
import { bankingHud, mainMove } from './bankingHud';
import { showAtTable } from './tableEffects';

/** The table of a duel or the daily. Each has its own bills, before and after a round. */
export abstract class BankingScene<Game extends BankingGame> extends GameScene<
  Game,
  DuelTable | BillBoard,
  AnagramWords
> {
  override readonly followsFinger = true;
  protected override readonly hostSheet = host;
  protected abstract readonly announcer: Announcer;
  private readonly rackInput = new RackInput(
    (move) => this.tableControls.play(move),
    (socket) => (this.rules.phase === 'picking' ? { id: socket, used: false } : this.rules.tiles[socket]),
  );
  private pie: Pie | undefined;
  /** Counted so that the second half of a double press on Bank cannot end the round. */
  private tries = 0;

  constructor(
    services: SceneServices,
    controls: PlayControls<Game>,
    protected readonly glossary: Glossary,
  ) {
    super(services, controls);
  }

  override get celebrates(): boolean {
    return this.rules.outcome === 'won';
  }

  override preload(): void {
    super.preload();
    this.loadImage(RABBIT, rabbit);
    this.loadImage(EMPTY_HAT, hat);
  }

  override create(): void {
    super.create();
    this.services.notices.announce(this.announcer.spoken);
  }

  hudModel(): HudModel {
    const { tableControls: controls, words, announcer, rules } = this;
    const hint = this.hintButton(() => controls.play({ type: 'hint' }), !rules.canHint);
    // Every letter key is for spelling.
    delete hint.letter;
    const explain = (): void => this.explain();
    return { ...this.figures(), ...bankingHud({ controls, words, announcer, hint, explain }) };
  }

  act(action: Action): boolean {
    if (this.board instanceof DuelTable) return this.actAtTable(action, this.board);
    if (action.type === 'tap') this.explain(action);
    else if (action.type === 'confirm') this.tableControls.play({ type: 'next' });
    else return false;
    return true;
  }

  react(events: DuelEvent[]): void {
    for (const event of events) {
      if (event.type === 'banked' || event.type === 'rejected') this.tries++;
      this.services.notices.announce(this.show(event));
    }
  }

  override refuse(reason: string): void {
    if (reason !== 'noSuchTile' || !(this.board instanceof DuelTable)) return;
    this.board.shake();
    this.services.sound.play('refuse');
    this.services.notices.announce(this.words.noSuchLetter);
  }

  override screenName(): string {
    const { state, phase, tiles } = this.rules;
    return [state.round, phase, tiles.length, this.tries].join();
  }

  override showTime(): boolean {
    return this.pie?.follow() ?? false;
  }

  protected abstract figures(): Pick<HudModel, 'stats' | 'rooms'>;
  /** The bill, or between bills the table. */
  protected abstract boardIn(room: Area): DuelTable | BillBoard;
  /** The show at the end of a round, on the bill that has just been drawn. */
  protected abstract showReveal(): void;
  /** Where letters are picked: the two that have just joined the rack. */
  protected showPicks?(table: DuelTable): void;
  /** The meanings of the words in view, with the one under a tap first. */
  protected abstract explain(tap?: Point): void;

  protected draw(room: Area): DuelTable | BillBoard {
    const board = this.boardIn(room);
    this.pie = new Pie(board, this.services.hud.area('pie'), tones.mint.face, this.rules.countdown);
    if (board instanceof DuelTable) {
      board.plaque.show(...this.announcer.plaque);
      this.rackInput.showCursor(board);
    }
    return board;
  }

  protected override artToCome(): Art[] {
    return this.board instanceof DuelTable ? this.board.answerArt : [];
  }

  /** Returns what a screen reader is to say of the event. */
  protected show(event: DuelEvent): string {
    const { sound } = this.services;
    const isNewBoard = ['dealt', 'chosen', 'revealed'].includes(event.type);
    if (isNewBoard) this.redraw();
    const { board: table, rules: duel, words, announcer, mascot: host } = this;
    if (event.type === 'revealed') this.showReveal();
    else if (!(table instanceof DuelTable)) return '';
    else if (!isNewBoard) return showAtTable(event, { duel, table, host, sound, words, announcer });
    else {
      if (event.type === 'chosen' && !duel.clockRuns) this.showPicks?.(table);
      else table.dealFrom(hatMouth(host, table.layout.shelf));
      sound.play('shuffle');
    }
    return announcer.spoken;
  }

  private actAtTable(action: Action, table: DuelTable): boolean {
    const { rules } = this;
    if (action.type === 'finger') this.slide(action, table);
    else if (action.type === 'confirm' && action.final && rules.phase === 'playing')
      this.tableControls.play(mainMove(rules));
    else return this.rackInput.act(action, table);
    return true;
  }

  /**
   * Hunts teach sliding, but along a row a slide cannot pass over a tile. So it counts as a tap where it began, and
   * one that ends on another tile is told why.
   */
  private slide({ phase, start, point }: Extract<Action, { type: 'finger' }>, table: DuelTable): void {
    const [first, last] = [table.socketAt(start), table.socketAt(point)];
    if (phase !== 'lifted' || first < 0) return;
    const isSpelling = this.rules.clockRuns;
    this.rackInput.tap(start, table);
    if (!isSpelling || last < 0 || last === first) return;
    table.plaque.show(this.words.duel.oneAtATime, tones.orange);
    this.services.notices.announce(this.words.duel.oneAtATime);
  }

  private get tableControls(): PlayControls<BankingGame> {
    return this.controls;
  }
}
