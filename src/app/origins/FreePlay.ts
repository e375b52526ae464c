import type { Deal } from '../../logic/core/Deal';
import { orderOf } from '../../logic/catalogue/GameSpec';
import { choicesOf, matches, type GameRequest } from '../../logic/catalogue/route';
import { hasBegun, type Save } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import type { Result } from '../../logic/records/Rankings';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import { freshId } from '../../platform/page/freshId';
import { modeOf } from '../../ui/core/GameInfo';
import type { Unranked } from '../../ui/dialogs/Results';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import type { Origin, Restart } from './Origin';

/** A deal that nobody could have known, and so the only kind that is ranked. */
export class FreePlay implements Origin {
  readonly tag = { kind: 'free' } as const;
  readonly saveSlot: Slot<Save>;
  readonly request: { mode: string };

  constructor(
    private readonly services: Services,
    private readonly game: LoadedGame,
    private readonly wanted: GameRequest,
    private readonly reachedBy: Restart['kind'] | 'open' = 'open',
  ) {
    this.saveSlot = slots.save({ game });
    this.request = { mode: wanted.mode ?? modeOf(game, services.preferences.now) };
  }

  static after(services: Services, game: LoadedGame, last: Save, { kind, mode }: Restart): FreePlay {
    const parameters = kind === 'again' ? choicesOf(game, last.deal.parameters) : {};
    return new FreePlay(services, game, { mode, parameters }, kind);
  }

  /** An untouched deal from a link is not what a plain Play asks for. */
  resumes(save: Save): boolean {
    const isWanted = hasBegun(save) || save.origin.kind === this.tag.kind;
    return this.reachedBy === 'open' && isWanted && matches(save.deal, this.wanted);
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

  async chooseDeal(chosen = this.wanted.parameters): Promise<Deal> {
    const parameters = (await this.game.chooseParameters?.(chosen)) ?? chosen;
    const atOnce = this.reachedBy === 'again' || this.services.opensDealt;
    return { mode: this.request.mode, seed: freshId(), parameters, atOnce };
  }

  /** Its card opens this mode the next time. */
  onStart({ deal: { mode } }: Save): void {
    const { preferences } = this.services;
    if (preferences.now.modes[this.game.id] !== mode) preferences.change({ modes: { [this.game.id]: mode } });
  }

  whyUnranked({ deal, helped }: Save): Unranked | undefined {
    if (!orderOf(this.game, deal.mode)) return 'mode';
    return helped ? 'helped' : undefined;
  }

  recordsOf({ save }: Session, result: Result): RecordSet {
    return this.whyUnranked(save)
      ? {}
      : { [slots.rankings({ game: this.game, mode: save.deal.mode }).key]: [result] };
  }

  next(last: Save, restart: Restart): Origin {
    return FreePlay.after(this.services, this.game, last, restart);
  }
}
