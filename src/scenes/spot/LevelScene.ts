import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import type { Area } from '../../logic/geometry/Area';
import { blendAt, type Level } from '../../logic/spot/level';
import type { SpotEvent } from '../../logic/spot/Spot';
import { MARKS, type SpotLevel } from '../../logic/spot/SpotLevel';
import { Guide } from '../../objects/spot/Guide';
import { layOut, layOutOne } from '../../objects/spot/layout';
import { SpotBoard } from '../../objects/spot/SpotBoard';
import type { Action } from '../../platform/input/Action';
import type { HudButton, HudModel, Mark } from '../../ui/hud/HudModel';
import { loadSpotLevel } from './content';
import { SpotScene } from './SpotScene';
import { Viewer } from './Viewer';

/** After level 1, the hand leaves this long to look for each difference, so that the finds are the player's own. */
const HAND_WAIT_TICKS = 10 * TICKS_PER_SECOND;
/** A turn is drawn in so many steps, each too small to see. */
const BLEND_STEPS = 60;
const IDEAS = ['mirror', 'torch', 'turn'] as const;

/** A level of the Journey, or a day's: its marks, its mirror, torch or turning picture, and in the tutorial the hand. */
export class LevelScene extends SpotScene<SpotLevel> {
  protected override viewer = new Viewer(this.level.torch);
  private hand: Guide | undefined;
  /** The tick at which the hand comes next. */
  private handDue = this.handWait;
  private blend = 0;

  private get level(): Partial<Level> {
    return this.controls.session.content.level ?? {};
  }

  /** A replay hangs both copies, since scrubbing would make a turning picture flash. */
  private get turn(): number | undefined {
    return this.controls.isWatched ? undefined : this.level.turn;
  }

  private get ticks(): number {
    return this.controls.session.save.ticks;
  }

  private get handWait(): number {
    if (this.controls.level?.number !== 1) return HAND_WAIT_TICKS;
    return this.rules.found > 0 ? TICKS_PER_SECOND / 2 : 0;
  }

  /** Whoever comes by a link or for the day's challenge may never have had the idea's lesson. */
  private get idea(): string | undefined {
    const { level, session, isWatched } = this.controls;
    if (isWatched || session.save.moved || (level && level.number in this.words.journey.lessons))
      return undefined;
    const idea = IDEAS.find((each) => this.level[each]);
    return idea && this.words.ideas[idea];
  }

  override hudModel(): HudModel {
    const usual = super.hudModel();
    const model = { ...usual, prompt: usual.prompt ?? this.idea };
    // The world gives an easel the whole height.
    return this.turn ? { ...model, rooms: [{ name: 'slots' }, { name: 'easel' }] } : model;
  }

  /** The HUD shows one at a time, and counts down its misses. Its time is a star on the time line. */
  override marks(): Mark[] {
    const { words, text, level, rules } = this;
    return MARKS.map(({ stars, share, misses }) => {
      const spare = words.toSpare(Math.max(0, misses - rules.misses));
      const time = level.seconds ? `${words.timeLeft(text.format.clock(level.seconds * share))}, ` : '';
      const label = time + words.withinMisses(misses);
      return { stars, short: `≤${words.misses(misses)}`, worded: spare, label };
    });
  }

  override act(action: Action): boolean {
    const meant = super.act(action);
    // The lens may have moved from under it.
    if (this.hand?.isShown && ['zoom', 'drag', 'direction'].includes(action.type)) this.lead();
    return meant;
  }

  override react(events: SpotEvent[]): void {
    super.react(events);
    if (!events.some(({ type }) => type === 'found')) return;
    this.handDue = this.ticks + this.handWait;
    this.hand?.hide();
  }

  override showTime(): boolean {
    super.showTime();
    if (this.hand?.isShown === false) return this.lead();
    const { turn } = this;
    const blend = turn ? Math.round(blendAt(this.ticks, turn) * BLEND_STEPS) / BLEND_STEPS : 0;
    return this.blend !== (this.blend = blend);
  }

  override finale(): number {
    // What was missed can only be seen with both copies up.
    if (this.turn && this.rules.outcome === 'lost') this.redraw();
    return super.finale();
  }

  summary(): { title: string; line: string; figure: string } {
    const { rules, words, text } = this;
    const { secondsLeft, misses, found, total } = rules;
    const line = `${misses > 0 ? words.misses(misses) : words.noMisses}. ${this.albumLine()}`;
    if (rules.outcome !== 'won') return { title: text.timeUp, figure: `${found}/${total}`, line };
    const figure =
      secondsLeft === undefined ? `${found}/${total}` : words.timeLeft(text.format.clock(secondsLeft));
    return { title: rules.stars === 1 ? words.barelyWon : words.won, figure, line };
  }

  protected waysOut(): HudButton[] {
    return this.restartButtons('restart');
  }

  protected async following(): Promise<string | undefined> {
    const { session, level, signal, isWatched } = this.controls;
    if (!level || isWatched) return undefined;
    const deal = { ...session.save.deal, parameters: { level: String(level.number + 1) } };
    return (await loadSpotLevel(deal, signal).catch(() => undefined))?.picture;
  }

  protected override hang(room: Area): SpotBoard {
    const { viewer, controls } = this;
    const { mirror, torch: radius } = this.level;
    const turns = this.turn !== undefined && !this.rules.outcome;
    // No log says where the torch was, so a replay has the lights on.
    const isDark = radius !== undefined && !this.rules.outcome && !controls.isWatched;
    const hanging = turns ? layOutOne(room) : layOut(room, this.services.hud.ending !== undefined);
    const board = new SpotBoard(this, hanging, () => this.rules, this.images, {
      lens: viewer.lens,
      mirror,
      torch: isDark ? { radius, start: viewer.torch } : undefined,
      blend: turns ? () => this.blend : undefined,
    });
    this.hand = controls.level?.isTutorial ? new Guide(board, board.copies) : undefined;
    this.lead();
    return board;
  }

  protected gainOf(): string {
    return `${this.rules.found}/${this.rules.total}`;
  }

  /** The marks count misses, so each says how many there have been. */
  protected override lossOf(): string {
    return `${this.words.misses(this.rules.misses)}  ${super.lossOf() ?? ''}`.trim();
  }

  /** In the tutorial it calls the hand, which costs nothing. */
  protected override hint(): void {
    if (this.hand) this.callHand();
    else super.hint();
  }

  protected override toggleZoom(): void {
    super.toggleZoom();
    this.lead();
  }

  private callHand(): void {
    this.handDue = 0;
    this.viewer.lens.reset();
    this.lead();
    this.services.sound.play('hint');
    this.services.stage.wake();
  }

  /** Points at a difference, on the copies in turn. Returns whether it was time to. */
  private lead(): boolean {
    const { state, found } = this.rules;
    const next = state.differences.find((difference) => !difference.found);
    if (!next || this.ticks < this.handDue) return false;
    this.hand?.pointAt(next, found % 2);
    return true;
  }
}
