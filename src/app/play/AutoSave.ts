import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import type { Save } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import type { Slot } from '../../logic/records/Slot';
import type { Records } from '../../platform/storage/Records';

const EVERY_TICKS = 2 * TICKS_PER_SECOND;

/** Keeps an unfinished game in its slot. */
export class AutoSave {
  private savedAtTick = 0;

  constructor(
    private readonly records: Records,
    private readonly slot: Slot<Save>,
    private readonly session: Session,
  ) {}

  /** A running clock changes the game even while the player makes no move. */
  get isDue(): boolean {
    return this.session.save.ticks - this.savedAtTick >= EVERY_TICKS;
  }

  /** An `urgent` one survives the tab closing at once. */
  now({ urgent }: { urgent: boolean }): void {
    const { save, rules } = this.session;
    this.savedAtTick = save.ticks;
    if (!rules.outcome) void this.records.keepSave(this.slot, save, urgent);
  }
}
