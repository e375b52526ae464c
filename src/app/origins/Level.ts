import { levelRequest, matches, type GameRequest } from '../../logic/catalogue/route';
import type { Deal } from '../../logic/core/Deal';
import type { OriginTag, Save } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import { endsChapter, JOURNEY, LEVELS } from '../../logic/journey/levels';
import { Journey, type Progress } from '../../logic/journey/progress';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import type { Strings } from '../../text/en';
import type { NextStep, Unranked } from '../../ui/dialogs/Results';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import { freshDeal } from './freshDeal';
import type { GoOn, LevelInPlay, Origin } from './Origin';

/** A level of the game's Journey. It has a save of its own, so it never displaces another game. */
export class Level implements Origin, LevelInPlay {
  readonly tag: OriginTag;
  readonly saveSlot: Slot<Save>;
  readonly request: GameRequest;
  readonly level = this;
  journey = new Journey();

  constructor(
    private readonly services: Services,
    private readonly game: LoadedGame,
    readonly number: number,
    private readonly seed?: string,
  ) {
    this.tag = { kind: 'level', ...(seed && { seed }) };
    this.saveSlot = slots.levelSave({ game });
    this.request = { ...levelRequest(number), seed };
  }

  resumes({ deal }: Save): boolean {
    return matches(deal, this.request);
  }

  /** A level is short, and starting one again is free. */
  mayReplace(): boolean {
    return true;
  }

  chooseDeal(): Promise<Deal> {
    return freshDeal(
      this.game,
      { mode: JOURNEY, parameters: this.request.parameters, atOnce: true },
      this.seed,
    );
  }

  subtitle(text: Strings): string {
    return text.journey.level(this.number);
  }

  async prepare(): Promise<void> {
    this.journey = await this.services.records.journey(this.game);
  }

  onStart(): void {
    this.services.preferences.change({ onJourney: { [this.game.id]: true } });
  }

  whyUnranked(): Unranked {
    return 'mode';
  }

  recordsOf({ stars, save }: Session): RecordSet {
    const { key } = slots.journey({ game: this.game });
    return { [key]: stars ? { [this.number]: { stars } } : this.tried(save) };
  }

  /** The end of a chapter leads to the map, where the next one opens. */
  async nextSteps(goOn: GoOn, { stars, save }: Session): Promise<(text: Strings) => NextStep[]> {
    await this.prepare();
    const { number } = this;
    return ({ journey: words }) => {
      const again: NextStep = {
        label: stars ? words.replay : words.tryAgain,
        icon: 'restart',
        run: () => goOn(this.next(save)),
      };
      const map: NextStep = { label: words.map, icon: 'map', run: () => this.toMap() };
      const skip: NextStep = { label: words.skip, icon: 'next', run: () => this.skip(goOn) };
      if (!stars) return this.journey.canSkip(number) ? [again, skip, map] : [again, map];
      if (number === LEVELS) return [map, again];
      if (endsChapter(number)) return [{ ...map, label: words.nextChapter, icon: 'play' }, again];
      return [{ label: words.nextLevel, icon: 'play', run: () => goOn(this.following) }, again, map];
    };
  }

  /** The same level again. A try that is given up counts towards skipping it. */
  next(last: Save): Origin {
    if (last.moved) void this.services.records.addToJourney(this.game, this.tried(last));
    return new Level(this.services, this.game, this.number, this.seed);
  }

  skip(goOn: GoOn): void {
    void this.services.records.addToJourney(this.game, { [this.number]: { stars: 0, skipped: true } });
    goOn(this.following);
  }

  toMap(): void {
    this.services.router.go({ game: this.game, mode: JOURNEY });
  }

  private get following(): Level {
    return new Level(this.services, this.game, this.number + 1);
  }

  private tried({ id }: Save): Progress {
    return { [this.number]: { stars: 0, tries: [id] } };
  }
}
