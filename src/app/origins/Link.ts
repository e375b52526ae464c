import type { Deal } from '../../logic/core/Deal';
import { orderOf } from '../../logic/catalogue/GameSpec';
import { matches, type GameRequest } from '../../logic/catalogue/route';
import type { Save } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import type { Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import { modeOf } from '../../ui/core/GameInfo';
import type { Unranked } from '../../ui/dialogs/Results';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import { FreePlay } from './FreePlay';
import { freshDeal } from './freshDeal';
import type { Origin, Restart } from './Origin';

/** A route that names a seed or a position. It shares free play's save, and files nothing. */
export class Link implements Origin {
  readonly tag = { kind: 'link' } as const;
  readonly saveSlot: Slot<Save>;

  constructor(
    private readonly services: Services,
    private readonly game: LoadedGame,
    readonly request: GameRequest,
  ) {
    this.saveSlot = slots.save({ game });
  }

  resumes({ deal }: Save): boolean {
    return matches(deal, this.request);
  }

  /** Another link's deal, with no move made, is all still in that link. */
  mayReplace({ origin, moved }: Save): boolean {
    return origin.kind === this.tag.kind && !moved;
  }

  get mode(): string {
    const { mode, parameters } = this.request;
    return mode ?? modeOf(this.game, this.services.preferences.now, parameters);
  }

  chooseDeal(): Promise<Deal> {
    const { seed, parameters } = this.request;
    return freshDeal(this.game, { mode: this.mode, parameters, atOnce: true }, seed);
  }

  /** Its card goes on with this game. */
  onStart(): void {
    this.services.preferences.change({ onJourney: { [this.game.id]: false } });
  }

  whyUnranked({ save: { deal } }: Session): Unranked {
    return orderOf(this.game, deal.mode) ? 'link' : 'mode';
  }

  next(last: Save, restart: Restart): Origin {
    return FreePlay.after(this.services, this.game, last, restart);
  }
}
