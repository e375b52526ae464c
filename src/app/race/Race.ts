import type { Deal } from '../../logic/core/Deal';
import type { OriginTag, Save } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import { levelOf } from '../../logic/journey/levels';
import type { Result } from '../../logic/records/Rankings';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import type { Strings } from '../../text/en';
import type { NextStep, Unranked } from '../../ui/dialogs/Results';
import type { RaceScreens } from '../../ui/race/RaceScreens';
import type { LoadedGame } from '../loading';
import type { Daily } from '../origins/Daily';
import { FreePlay } from '../origins/FreePlay';
import { Level } from '../origins/Level';
import type { GoOn, Origin, Restart } from '../origins/Origin';
import type { Services } from '../Services';
import type { CheckedChallenge } from './CheckedChallenge';
import { RaceTrack } from './RaceTrack';

/**
 * Someone's deal, with their game running alongside. It is unranked, and has a save of its own.
 * On a level it files what the level would, and as the attempt at a daily it is saved and filed as that.
 */
export class Race implements Origin {
  readonly tag: OriginTag;
  readonly saveSlot: Slot<Save>;
  readonly request: { race: string };
  readonly setUp: Origin['setUp'];
  readonly level: Level | undefined;
  readonly isOnlyAttempt: true | undefined;
  readonly race: RaceTrack;
  private readonly daily: Daily | undefined;

  constructor(
    private readonly services: Services,
    private readonly game: LoadedGame,
    private readonly screens: RaceScreens,
    private readonly challenge: CheckedChallenge,
    { daily, again = false }: { daily?: Daily | undefined; again?: boolean },
  ) {
    const { code, deal, opponent, lastRace } = challenge;
    const [level, isDailyAttempt] = [levelOf(deal), daily !== undefined];
    this.daily = daily;
    this.tag = daily?.tag ?? { kind: 'race', code };
    this.saveSlot = daily?.saveSlot ?? slots.raceSave({ game });
    this.request = { race: code };
    this.isOnlyAttempt = daily?.isOnlyAttempt;
    this.level = level === undefined ? undefined : new Level(services, game, level, deal.seed);
    this.race = new RaceTrack(services, game, screens, challenge, isDailyAttempt);
    const screen = screens.card({ deal, opponent, lastRace, isDailyAttempt });
    this.setUp = again ? undefined : { screen, mode: deal.mode, again };
  }

  resumes({ origin }: Save): boolean {
    return this.daily !== undefined || (origin.kind === 'race' && origin.code === this.challenge.code);
  }

  /** `openRace` has asked about any other race. */
  mayReplace(save: Save): boolean {
    return this.level !== undefined || !this.resumes(save);
  }

  chooseDeal(): Deal {
    return this.challenge.deal;
  }

  async prepare(): Promise<void> {
    await this.level?.prepare();
  }

  subtitle(text: Strings): string {
    return this.daily?.subtitle(text) ?? this.screens.dealName(this.game, this.challenge.deal);
  }

  whyUnranked(): Unranked {
    return this.daily?.whyUnranked() ?? 'link';
  }

  recordsOf(session: Session, result: Result): RecordSet {
    return (this.daily ?? this.level)?.recordsOf(session, result) ?? {};
  }

  async whyDropped(session: Session, result: Result): Promise<Unranked | undefined> {
    return this.daily?.whyDropped(session, result);
  }

  /** The way onward, and for a level the way out. The head-to-head adds the rest. */
  async nextSteps(goOn: GoOn, session: Session): Promise<(text: Strings) => NextStep[]> {
    const { daily, level } = this;
    const ofDay = await daily?.nextSteps(goOn, session);
    if (ofDay) return (text) => ofDay(text).slice(0, 1);
    return ({ journey }) => {
      const again: NextStep = { label: journey.tryAgain, icon: 'restart', run: () => goOn(this.again()) };
      return level ? [again, { label: journey.map, icon: 'map', run: () => level.toMap() }] : [again];
    };
  }

  next(last: Save, restart: Restart): Origin {
    return restart.kind === 'again' ? this.again() : FreePlay.after(this.services, this.game, last, restart);
  }

  private again(): Race {
    return new Race(this.services, this.game, this.screens, this.challenge, { again: true });
  }
}
