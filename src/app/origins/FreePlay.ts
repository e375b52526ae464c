import type { Deal } from '../../logic/core/Deal';
import { orderOf } from '../../logic/catalogue/GameSpec';
import { choicesOf, matches, type GameRequest } from '../../logic/catalogue/route';
import { hasBegun, type Save } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import type { Result } from '../../logic/records/Rankings';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import { modeOf } from '../../ui/core/GameInfo';
import type { Unranked } from '../../ui/dialogs/Results';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import { freshDeal } from './freshDeal';
import type { Arrival, Origin, Restart } from './Origin';

/** A deal that nobody could have known, and so the only kind that is ranked. */
export class FreePlay implements Origin {
  readonly tag = { kind: 'free' } as const;
  readonly saveSlot: Slot<Save>;
  readonly request: { mode: string };

  constructor(
    private readonly services: Services,
    private readonly game: LoadedGame,
    private readonly wanted: GameRequest,
    private readonly reachedBy: Restart['kind'] | Arrival = 'route',
  ) {
    this.saveSlot = slots.save({ game });
    this.request = { mode: wanted.mode ?? modeOf(game, services.preferences.now) };
  }

  static after(services: Services, game: LoadedGame, last: Save, { kind, mode }: Restart): FreePlay {
    const parameters = kind === 'again' ? choicesOf(game, last.deal.parameters) : {};
    return new FreePlay(services, game, { mode, parameters }, kind);
  }

  resumes(save: Save): boolean {
    const { reachedBy } = this;
    if (reachedBy === 'again' || reachedBy === 'new' || !matches(save.deal, this.wanted)) return false;
    // An untouched deal is not what Play asks for if it came from a link, or if it stands in the way of a set-up.
    return hasBegun(save) || (save.origin.kind === this.tag.kind && (reachedBy === 'load' || !this.setUp));
  }

  get setUp(): Origin['setUp'] {
    const { game, reachedBy } = this;
    const { mode } = this.request;
    // An unranked mode's set-up is the point of it, and New game is how a player asks for any other.
    const skipped = this.services.opensDealt && reachedBy !== 'new' && orderOf(game, mode) !== undefined;
    if (skipped || Object.keys(this.wanted.parameters).length > 0) return undefined;
    const screen = game.setUpFor?.(mode);
    return screen && { screen, mode, again: reachedBy === 'again' };
  }

  chooseDeal(parameters = this.wanted.parameters): Promise<Deal> {
    const atOnce = this.reachedBy === 'again' || this.services.opensDealt;
    return freshDeal(this.game, { mode: this.request.mode, parameters, atOnce });
  }

  /** Its card opens this mode the next time. */
  onStart({ deal: { mode } }: Save): void {
    const { id } = this.game;
    this.services.preferences.change({ modes: { [id]: mode }, onJourney: { [id]: false } });
  }

  whyUnranked({ save: { deal, helped }, isForfeit }: Session): Unranked | undefined {
    if (!orderOf(this.game, deal.mode)) return 'mode';
    return helped ? 'helped' : isForfeit ? 'forfeit' : undefined;
  }

  recordsOf(session: Session, result: Result): RecordSet {
    if (this.whyUnranked(session)) return {};
    const parts = { game: this.game, mode: session.save.deal.mode };
    const { id, ticks, endedAt } = result;
    const hasAverages = this.game.modes.find((mode) => mode.id === parts.mode)?.hasAverages;
    return {
      [slots.rankings(parts).key]: [result],
      ...(hasAverages && { [slots.times(parts).key]: [{ id, ticks, endedAt }] }),
    };
  }

  async whyDropped({ save }: Session, { id, endedAt }: Result): Promise<Unranked | undefined> {
    const rankings = await this.services.records.rankings(this.game, save.deal.mode);
    return rankings?.results.some((other) => other.id === id && other.endedAt !== endedAt)
      ? 'twice'
      : undefined;
  }

  next(last: Save, restart: Restart): Origin {
    return FreePlay.after(this.services, this.game, last, restart);
  }
}
