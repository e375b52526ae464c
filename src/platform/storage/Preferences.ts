import { isSame } from '../../logic/helpers/isSame';
import { Listeners } from '../../logic/helpers/Listeners';
import { DEFAULT_SETTINGS, withChange, type Settings } from '../../logic/records/settings';
import { slots } from '../../logic/records/slots';
import type { Store } from './Store';

const SLOT = slots.settings({});

/** The settings, readable at once and stored in the background. */
export class Preferences {
  /** Told the fields that have changed. */
  readonly onChange = new Listeners<Partial<Settings>>();
  private settings: Settings = DEFAULT_SETTINGS;

  constructor(private readonly store: Store) {}

  get now(): Readonly<Settings> {
    return this.settings;
  }

  /** At the start, and after an import. */
  async load(): Promise<void> {
    const stored = (await this.store.read(SLOT)) ?? this.settings;
    const changed = Object.entries(stored).filter(
      ([field, value]) => !isSame(value, this.settings[field as keyof Settings]),
    );
    this.settings = stored;
    this.onChange.tell(Object.fromEntries(changed));
  }

  /** Only the change is applied to what is stored, which another tab may have changed too. */
  change(change: Partial<Settings>): void {
    this.settings = withChange(this.settings, change);
    void this.store.update(SLOT, (stored = this.settings) => withChange(stored, change));
    this.onChange.tell(change);
  }
}
