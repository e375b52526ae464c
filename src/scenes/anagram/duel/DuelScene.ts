import hat from '../../../../assets/anagram/hat.svg';
import host from '../../../../assets/anagram/host.svg';
import rabbit from '../../../../assets/anagram/rabbit.svg';
import type { Duel } from '../../../logic/anagram/duel/Duel';
import type { DuelEvent } from '../../../logic/anagram/duel/moves';
import { contains, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { DuelTable } from '../../../objects/anagram/duel/DuelTable';
import { Poster } from '../../../objects/anagram/duel/Poster';
import { CUES, Reveal } from '../../../objects/anagram/duel/Reveal';
import { RIVAL_POSES } from '../../../objects/anagram/duel/rivalPoses';
import { EMPTY_HAT, RABBIT } from '../../../objects/anagram/Rabbit';
import type { Art } from '../../../objects/Art';
import { Mascot } from '../../../objects/Mascot';
import { isCalm } from '../../../objects/motion';
import { Pie } from '../../../objects/Pie';
import type { Pose } from '../../../objects/poses';
import { tones } from '../../../palette';
import type { Action } from '../../../platform/input/Action';
import type { AnagramWords } from '../../../text/anagram/en';
import type { Glossary } from '../../../ui/anagram/meanings/Glossary';
import type { HudModel, Mark } from '../../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../../GameScene';
import type { PlayControls } from '../../PlayControls';
import { hatMouth } from '../hatMouth';
import { Announcer, marginOf } from './Announcer';
import { duelHud, duelMarks } from './duelHud';
import { Hands } from './Hands';
import { RIVAL_SHEETS } from './rivalSheets';
import { stageReveal } from './stageReveal';
import { showAtTable } from './tableEffects';

/** After the last round is awarded: time to read the best word, before the results come. */
const READING_MILLISECONDS = 3200;

export class DuelScene extends GameScene<Duel, DuelTable | Poster | Reveal, AnagramWords> {
  override readonly followsFinger = true;
  protected override readonly hostSheet = host;
  private readonly hands = new Hands(this.controls, ({ plaque }) => {
    plaque.show(this.words.duel.oneAtATime, tones.orange);
    this.services.notices.announce(this.words.duel.oneAtATime);
  });
  private readonly rivalSheet = RIVAL_SHEETS[this.rules.state.level.rival];
  private pie: Pie | undefined;
  private opponent: Mascot | undefined;
  /** The round whose words are still turning over. */
  private unveiling: number | undefined;
  /** Counted so that the second half of a double press on Bank cannot end the round. */
  private tries = 0;

  constructor(
    services: SceneServices,
    controls: PlayControls<Duel>,
    private readonly glossary: Glossary,
  ) {
    super(services, controls);
  }

  override get rival(): { name: string; score: number } {
    const { rival, scores } = this.announcer;
    return { name: rival.name, score: scores.rival };
  }

  override get celebrates(): boolean {
    return this.rules.outcome === 'won';
  }

  override preload(): void {
    super.preload();
    this.loadPackedSvg(this.rivalSheet, this.rivalSheet);
    this.loadImage(RABBIT, rabbit);
    this.loadImage(EMPTY_HAT, hat);
  }

  override create(): void {
    super.create();
    this.services.notices.announce(this.announcer.spoken);
  }

  hudModel(): HudModel {
    const { controls, text, words, announcer, rules } = this;
    const hint = this.hintButton(() => controls.play({ type: 'hint' }), !rules.canHint);
    // Every letter key is for spelling.
    delete hint.letter;
    return duelHud({ controls, text, words, announcer, hint, explain: () => this.explain() });
  }

  override marks(): Mark[] {
    return duelMarks(this.rules.state.level, this.text, this.words);
  }

  act(action: Action): boolean {
    if (this.board instanceof DuelTable) return this.hands.act(action, this.board);
    if (action.type === 'tap') this.explain(action);
    else if (action.type === 'confirm') this.controls.play({ type: 'next' });
    else return false;
    return true;
  }

  react(events: DuelEvent[]): void {
    for (const event of events) this.services.notices.announce(this.show(event));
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

  override showMood(): void {
    super.showMood();
    if (this.opponent?.feel(RIVAL_POSES[this.announcer.mood])) this.services.stage.wake();
  }

  finale(): number {
    return (this.inSuspense ? CUES.verdict : 0) + READING_MILLISECONDS;
  }

  summary(): { title: string; line: string; figure: string } {
    return this.announcer.summary;
  }

  protected draw(room: Area): DuelTable | Poster | Reveal {
    const { hud } = this.services;
    const board = this.boardIn(room);
    this.pie = new Pie(board, hud.area('pie'), tones.mint.face, this.rules.countdown);
    this.opponent = new Mascot(
      board,
      hud.area('rival'),
      this.rivalSheet,
      RIVAL_POSES[this.announcer.mood],
      'rival',
    );
    return board;
  }

  protected override artToCome(): Art[] {
    return [
      ...(this.board instanceof DuelTable ? this.board.answerArt : []),
      ...(this.opponent?.allArt ?? []),
    ];
  }

  protected override mood(): Pose {
    const { result, outcome } = this.rules;
    if (this.inSuspense) return 'anxious';
    if (result && !outcome) return marginOf(result) < 0 ? 'dismayed' : 'pleased';
    return super.mood();
  }

  private get inSuspense(): boolean {
    return this.unveiling === this.rules.state.round && !this.controls.resultsShown;
  }

  private get announcer(): Announcer {
    return new Announcer(this.rules, this.words, this.inSuspense);
  }

  private boardIn(room: Area): DuelTable | Poster | Reveal {
    const { rules, announcer, rivalSheet } = this;
    const { result, state } = rules;
    if (rules.phase === 'meeting') return new Poster(this, room, rivalSheet, 'gloating', announcer.opening);
    if (this.services.hud.ending)
      return new Poster(this, room, rivalSheet, announcer.mood, announcer.closing);
    if (result) {
      const reveal = new Reveal(this, room, result, state.current.rack, announcer.reveal(result));
      if (!this.inSuspense) this.showMeaning(reveal);
      return reveal;
    }
    const table = new DuelTable(this, room, rules);
    table.plaque.show(...announcer.plaque);
    this.hands.showCursor(table);
    return table;
  }

  /** Returns what a screen reader is to say of the event. */
  private show(event: DuelEvent): string {
    const { sound } = this.services;
    if (event.type === 'banked' || event.type === 'rejected') this.tries++;
    if (event.type === 'revealed' && !isCalm(this)) this.unveiling = this.rules.state.round;
    if (['dealt', 'chosen', 'revealed'].includes(event.type)) this.redraw();

    const { board, rules: duel, words, announcer, mascot: host } = this;
    if (board instanceof Reveal) stageReveal({ reveal: board, duel, host, sound, award: () => this.award() });
    else if (!(board instanceof DuelTable)) return '';
    else if (event.type !== 'dealt' && event.type !== 'chosen')
      return showAtTable(event, { duel, table: board, host, sound, words, announcer });
    else {
      if (event.type === 'chosen' && !duel.clockRuns)
        board.showPicks(hatMouth(this.opponent, board.layout.rack));
      else board.dealFrom(hatMouth(host, board.layout.shelf));
      sound.play('shuffle');
    }
    const pick = event.type === 'chosen' ? `${words.duel.chose(announcer.rival.name, event.rival)} ` : '';
    return pick + announcer.spoken;
  }

  /** The scores and the faces catch up with the round. */
  private award(): void {
    if (this.inSuspense && this.board instanceof Reveal) this.showMeaning(this.board);
    this.unveiling = undefined;
    this.showMood();
    this.controls.refresh();
  }

  private showMeaning(reveal: Reveal): void {
    const meaning = this.glossary.meaningOf(this.rules.state.current.best);
    reveal.showMeaning(meaning.finally(() => this.services.stage.wake()));
  }

  /** The meanings of the words in view, with the one under a tap first. */
  private explain(tap?: Point): void {
    const { board, rules } = this;
    const shown = board instanceof Reveal ? rules.state.results.slice(-1) : rules.state.results;
    const side = tap && board instanceof Reveal ? board.sideAt(tap) : undefined;
    if (tap && !board.areas.some((area) => contains(area, tap))) return;
    this.glossary.show(
      shown.flatMap((round) =>
        [round[side ?? 'best'], round.player, round.rival, round.best].map(({ word }) => word),
      ),
    );
  }
}
