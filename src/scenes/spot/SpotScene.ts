import Phaser from 'phaser';
import type { Area } from '../../logic/Area';
import { TICKS_PER_SECOND, URGENT_SECONDS } from '../../logic/Countdown';
import { oneOf } from '../../logic/parameters';
import { Random } from '../../logic/Random';
import type { Deal } from '../../logic/Rules';
import { DIFFERENCES } from '../../logic/spot/chooseChanges';
import { afterSeeing, categoryOf, nextPicture, pictureOf } from '../../logic/spot/gallery';
import { CATEGORIES } from '../../logic/spot/picture';
import {
  HINT_RADIUS,
  MISS_SECONDS,
  POINTS_EACH,
  Spot,
  SpotSchema,
  type SpotEvent,
  type SpotState,
} from '../../logic/spot/Spot';
import type { Art } from '../../objects/Baked';
import { confetti, sparkArt } from '../../objects/effects';
import { PicturePair, type PairImages } from '../../objects/spot/PicturePair';
import { palette, tones } from '../../palette';
import type { Action } from '../../platform/input/Action';
import type { Strings } from '../../text/en';
import type { HudModel } from '../../ui/HudModel';
import { GameScene, type Table } from '../GameScene';
import { GALLERY } from './pictureFiles';
import { Pictures } from './Pictures';
import { Viewer } from './Viewer';

/** CSS pixels. */
const FINGER_RADIUS = 22;
/** The pair in play is on screen well before the next one asks for the connection. */
const PREFETCH_AFTER_MILLISECONDS = 800;

export class SpotScene extends GameScene<Spot, PicturePair> {
  readonly schema = SpotSchema;
  private readonly pictures = new Pictures();
  /** Decides the order of the pictures, as a function of those seen, so that the next is known beforehand. */
  private readonly orderSeed = String(Math.random());
  /** Set by `prepareFor`, before anything uses it. */
  private images!: PairImages;
  private viewer = new Viewer();
  private prefetch = 0;

  private get words(): Strings['games']['spot'] {
    return this.text.games.spot;
  }

  create(): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.pictures.keepOnly());
  }

  /** Painting waits for the frame, however many events come first. */
  override update(): void {
    if (this.isDrawn) this.view.show();
  }

  override async chooseParameters({ category }: Deal['parameters']): Promise<Deal['parameters']> {
    const chosen = oneOf(
      'category',
      category ?? Random.stream(this.orderSeed, 'category').pick(CATEGORIES),
      CATEGORIES,
    );
    return { category: chosen, picture: await this.nextIn(chosen) };
  }

  async deal(deal: Deal): Promise<SpotState> {
    const picture = pictureOf(GALLERY, deal);
    return Spot.deal(deal, picture, (await this.pictures.get(picture)).changes);
  }

  override async prepareFor(state: SpotState): Promise<void> {
    this.images = await this.pictures.imagesFor(state);
  }

  open(state: SpotState): Spot {
    return new Spot(state);
  }

  override begin(table: Table<Spot>): void {
    super.begin(table);
    const { picture } = this.rules.state;
    const category = categoryOf(GALLERY, picture) ?? '';
    this.viewer = new Viewer();
    void this.services.records.changeNotes('spot', (seen) =>
      afterSeeing(GALLERY[category] ?? [], seen, picture),
    );
    this.prefetch = window.setTimeout(() => {
      // A failure here is met again, with a retry, if the picture is asked for.
      this.nextIn(category)
        .then((next) => this.pictures.get(next))
        .catch(() => undefined);
    }, PREFETCH_AFTER_MILLISECONDS);
  }

  override end(): void {
    clearTimeout(this.prefetch);
    super.end();
  }

  hudModel(): HudModel {
    const { rules, words, text, table } = this;
    const { secondsLeft } = rules;
    const seconds = secondsLeft ?? Math.floor(table.session.save.ticks / TICKS_PER_SECOND);
    const urgent = secondsLeft !== undefined && secondsLeft <= URGENT_SECONDS && !rules.outcome;
    const hint = (): void => {
      table.markHelped();
      table.play({ type: 'hint' });
    };
    return {
      shape: 'wide',
      stats: [
        { label: words.found, value: `${rules.found}/${DIFFERENCES}` },
        { label: text.time, value: text.format.clock(seconds), steady: !urgent, urgent },
      ],
      meter: rules.countdown?.fractionLeft,
      buttons: [
        this.hintButton(hint),
        { label: words.giveUp, icon: 'flag', run: () => void this.giveUp() },
        ...this.restartButtons({ label: words.playAgain, icon: 'next' }),
      ],
      prompt: rules.blocked ? words.slowDown : undefined,
    };
  }

  act(action: Action): boolean {
    const { viewer, view, table } = this;
    if (viewer.act(action, view)) return true;
    const point = action.type === 'tap' ? view.pointAt(action) : action.type === 'confirm' && viewer.cursor;
    // A double click is one guess.
    if (!point || (action.type === 'tap' && action.double)) return false;
    const reach = action.type === 'tap' && action.touch ? FINGER_RADIUS / view.scale : 0;
    table.play({ type: 'pick', x: point.x, y: point.y, reach });
    return true;
  }

  react(events: SpotEvent[]): void {
    const { sound, notices } = this.services;
    const { rules, words, view, viewer } = this;
    for (const event of events) {
      if (event.type === 'found') {
        view.celebrate(event.difference, `+${POINTS_EACH}`, tones.yellow.face);
        sound.play('good', (rules.found - 1) * 2);
        notices.announce(words.foundCount(rules.found, DIFFERENCES));
      } else if (event.type === 'missed') {
        view.showMiss(event, rules.countdown && words.penalty(MISS_SECONDS), palette.danger);
        sound.play('bad');
        notices.announce(words.miss);
      } else if (event.type === 'hinted' && rules.state.hint) {
        viewer.lens.reveal(rules.state.hint, HINT_RADIUS * 0.75);
        sound.play('hint');
        notices.announce(words.hinted);
      }
    }
  }

  override showTime(): boolean {
    this.services.hud.setMeter(this.rules.countdown?.fractionLeft);
    return false;
  }

  finale(): number {
    const won = this.rules.outcome === 'won';
    this.viewer.lens.reset();
    this.view.showCursor(undefined);
    this.services.sound.play(won ? 'win' : 'lose');
    if (won) confetti(this, this.view.room);
    // After a loss the player wants time to see what was missed.
    return won ? 1300 : 3200;
  }

  summary(): { title: string; line: string } {
    const { rules, words, text } = this;
    const title = rules.outcome === 'won' ? words.won : rules.state.gaveUp ? words.gaveUp : text.timeUp;
    return { title, line: words.foundCount(rules.found, DIFFERENCES) };
  }

  protected draw(room: Area): PicturePair {
    const pair = new PicturePair(this, room, this.rules, this.images, this.viewer.lens);
    pair.showCursor(this.viewer.cursor);
    return pair;
  }

  protected override artToCome(): Art[] {
    return [sparkArt(this, tones.yellow.face)];
  }

  private async giveUp(): Promise<void> {
    const { table } = this;
    const sure = !table.session.save.daily || (await table.confirm((text) => text.games.spot.giveUpDaily));
    if (sure) table.play({ type: 'giveUp' });
  }

  private async nextIn(category: string): Promise<string> {
    const seen = await this.services.records.notes('spot');
    return nextPicture(GALLERY[category] ?? [], seen, Random.stream(this.orderSeed, seen.join()));
  }
}
