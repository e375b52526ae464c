import type { Deal } from '../../logic/core/Deal';
import { orderOf } from '../../logic/core/GameSpec';
import { choicesOf, matches, type GameRequest } from '../../logic/core/route';
import { hasBegun, type Save } from '../../logic/core/Save';
import type { Result } from '../../logic/records/Rankings';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slots } from '../../logic/records/slots';
import { freshId } from '../../platform/page/freshId';
import { modeOf } from '../../ui/core/GameInfo';
import type { Unranked } from '../../ui/dialogs/Results';
import type { Game } from '../loading';
import type { Services } from '../Services';
import type { Origin } from './Origin';

/** Play again, which keeps the choices made for the last game, or New game. */
export interface Restart {
  occasion: 'again' | 'new';
  mode: string;
}

/** A deal that nobody could have known, and so the only kind that is ranked. */
export class FreePlay implements Origin {
  readonly tag = { kind: 'free' } as const;
  readonly saveSlot: Slot<Save>;
  private readonly mode: string;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly request: GameRequest,
    private readonly occasion: Restart['occasion'] | 'open' = 'open',
  ) {
    this.saveSlot = slots.save({ game });
    this.mode = request.mode ?? modeOf(game, services.preferences.now);
  }

  static after(services: Services, game: Game, last: Save, { occasion, mode }: Restart): FreePlay {
    const parameters = occasion === 'again' ? choicesOf(game, last.deal.parameters) : {};
    return new FreePlay(services, game, { mode, parameters }, occasion);
  }

  /** An untouched deal from a link is not what a plain Play asks for. */
  resumes(save: Save): boolean {
    const isWanted = hasBegun(save) || save.origin.kind === this.tag.kind;
    return this.occasion === 'open' && isWanted && matches(save.deal, this.request);
  }

  get setUp(): Origin['setUp'] {
    const { game, mode, occasion } = this;
    // An unranked mode's set-up is the point of it, and New game is how a player asks for any other.
    const skipped = this.services.opensDealt && occasion !== 'new' && orderOf(game, mode) !== undefined;
    if (skipped || Object.keys(this.request.parameters).length > 0) return undefined;
    const screen = game.setUpFor?.(mode);
    return screen && { screen, mode, again: occasion === 'again' };
  }

  async chooseDeal(chosen = this.request.parameters): Promise<Deal> {
    const parameters = (await this.game.chooseParameters?.(chosen)) ?? chosen;
    const atOnce = this.occasion === 'again' || this.services.opensDealt;
    return { mode: this.mode, seed: freshId(), parameters, atOnce };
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

  recordsOf(save: Save, result: Result): RecordSet {
    return this.whyUnranked(save)
      ? {}
      : { [slots.rankings({ game: this.game, mode: save.deal.mode }).key]: [result] };
  }
}
