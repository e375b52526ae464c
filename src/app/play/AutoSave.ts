import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import { hasBegun, isOlderSave, isUntouched } from '../../logic/core/Save';
import type { Session } from '../../logic/core/Session';
import type { Origin } from '../origins/Origin';
import type { Services } from '../Services';

const EVERY_TICKS = 2 * TICKS_PER_SECOND;

/** Keeps an unfinished game in its slot, which other tabs share. */
export class AutoSave {
  private saved: { actions: number; ticks: number; elapsed: number };
  private revision: number | undefined;
  private writing = 0;

  constructor(
    private readonly services: Pick<Services, 'records' | 'calendar'>,
    private readonly origin: Origin,
    private readonly session: Session,
  ) {
    this.saved = { ...session.save, actions: session.actions };
    this.revision = session.save.revision;
  }

  /** A running clock changes the game even while the player makes no move. */
  get isDue(): boolean {
    return this.session.save.ticks - this.saved.ticks >= EVERY_TICKS;
  }

  /** An `urgent` one survives the tab closing at once. */
  now({ urgent }: { urgent: boolean }): void {
    const { saved, origin, services } = this;
    const { save, rules, actions } = this.session;
    const isNew = this.revision === undefined;
    const isChanged = isNew || actions !== saved.actions || save.elapsed !== saved.elapsed;
    // Its route deals the same game again.
    const isWorthless = origin.isOnlyAttempt && isUntouched(save);
    if (rules.outcome || origin.isUnsaved || isWorthless || !(isChanged || (urgent && this.writing > 0)))
      return;

    // A move takes the time as its revision, and so overtakes a tab in which only the clock has run on.
    const hasActed = actions !== saved.actions || (isNew && !hasBegun(save));
    const next = (this.revision ?? 0) + Number(hasActed || save.ticks !== saved.ticks);
    const revision = (this.revision = Math.max(next, hasActed ? services.calendar.now().time : 0));
    this.saved = { ...save, actions };
    this.writing++;
    void services.records.keepSave(origin.saveSlot, { ...save, revision }, urgent).then(() => this.writing--);
  }

  /** Whether another tab has played on, or has begun another game in this one's place. */
  async isOvertaken(): Promise<boolean> {
    if (this.origin.isUnsaved) return false;
    const stored = await this.services.records.loadSave(this.origin.saveSlot);
    return stored !== undefined && hasBegun(stored) && isOlderSave({ revision: this.revision }, stored);
  }
}
