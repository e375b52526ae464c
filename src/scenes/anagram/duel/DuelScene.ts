import type { Duel } from '../../../logic/anagram/duel/Duel';
import type { DuelEvent } from '../../../logic/anagram/duel/moves';
import { picksIn } from '../../../logic/anagram/race';
import { contains, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import type { BillBoard } from '../../../objects/anagram/duel/BillBoard';
import { DuelTable } from '../../../objects/anagram/duel/DuelTable';
import { Poster } from '../../../objects/anagram/duel/Poster';
import { CUES, Reveal } from '../../../objects/anagram/duel/Reveal';
import { RIVAL_POSES } from '../../../objects/anagram/duel/rivalPoses';
import type { Art } from '../../../objects/Art';
import { Mascot } from '../../../objects/Mascot';
import { isCalm } from '../../../objects/motion';
import type { Pose } from '../../../objects/poses';
import type { HudModel, Mark } from '../../../ui/hud/HudModel';
import { hatMouth } from '../hatMouth';
import { BankingScene } from './BankingScene';
import { DuelAnnouncer, marginOf } from './DuelAnnouncer';
import { duelHud, duelMarks } from './duelHud';
import { RIVAL_SHEETS } from './rivalSheets';
import { stageReveal } from './stageReveal';

/** After the last round is awarded: time to read the best word, before the results come. */
const READING_MILLISECONDS = 3200;

export class DuelScene extends BankingScene<Duel> {
  private readonly rivalSheet = RIVAL_SHEETS[this.rules.state.level.rival];
  private opponent: Mascot | undefined;
  /** The round whose words are still turning over. */
  private unveiling: number | undefined;

  override get rival(): { name: string; score: number } {
    const { rival, scores } = this.announcer;
    return { name: rival.name, score: scores.rival };
  }

  override preload(): void {
    super.preload();
    this.loadPackedSvg(this.rivalSheet, this.rivalSheet);
  }

  override marks(): Mark[] {
    return duelMarks(this.rules.state.level, this.text, this.words);
  }

  override showMood(): void {
    super.showMood();
    if (this.opponent?.feel(RIVAL_POSES[this.announcer.mood])) this.services.stage.wake();
  }

  override react(events: DuelEvent[]): void {
    super.react(events);
    // In a race both players must have the same rack, so it is the one that the sender picked.
    const { controls, rules } = this;
    if (controls.rival && rules.phase === 'picking' && events.some(({ type }) => type === 'dealt'))
      for (const move of picksIn(controls.rival.replay, rules.state.round)) controls.play(move);
  }

  override showJump(): void {
    this.unveiling = undefined;
    super.showJump();
  }

  finale(): number {
    return (this.inSuspense ? CUES.verdict : 0) + READING_MILLISECONDS;
  }

  summary(): { title: string; line: string; figure: string } {
    return this.announcer.summary;
  }

  protected figures(): Pick<HudModel, 'stats' | 'rooms'> {
    return duelHud(this.rules, this.announcer, this.text, this.words);
  }

  protected override draw(room: Area): DuelTable | BillBoard {
    const { hud } = this.services;
    const board = super.draw(room);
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
    return [...super.artToCome(), ...(this.opponent?.allArt ?? [])];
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

  protected get announcer(): DuelAnnouncer {
    const { rival, watchedName } = this.controls;
    const stage = { inSuspense: this.inSuspense, isRace: rival !== undefined, watchedName };
    return new DuelAnnouncer(this.rules, this.words, stage);
  }

  protected boardIn(room: Area): DuelTable | BillBoard {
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
    return new DuelTable(this, room, rules, { offer: state.current.offer, tiles: rules.plan.tiles });
  }

  protected override show(event: DuelEvent): string {
    const { rival, hand } = this.announcer;
    // The rival's news must not wipe away a verdict that the player is reading.
    if (event.type === 'rivalReady') {
      this.services.sound.play('unpick');
      return `${rival.name}: ${hand}.`;
    }
    if (event.type === 'revealed' && !isCalm(this)) this.unveiling = this.rules.state.round;
    const pick = event.type === 'chosen' ? `${this.words.duel.chose(rival.name, event.rival)} ` : '';
    return pick + super.show(event);
  }

  protected override showPicks(table: DuelTable): void {
    table.showPicks(hatMouth(this.opponent, table.layout.rack));
  }

  protected showReveal(): void {
    const { board: reveal, rules: duel, mascot: host } = this;
    if (reveal instanceof Reveal)
      stageReveal({ reveal, duel, host, sound: this.services.sound, award: () => this.award() });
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

  protected explain(tap?: Point): void {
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
