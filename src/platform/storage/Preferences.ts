import * as v from 'valibot';
import { slots } from '../../logic/storage/slots';
import { Listeners } from '../../logic/Listeners';
import { SettingsSchema, type Settings } from '../../logic/settings';
import type { Store } from './Store';

/** The settings, readable at once and stored in the background. */
export class Preferences {
  readonly onChange = new Listeners<Partial<Settings>>();
  private settings: Settings = v.parse(SettingsSchema, {});

  constructor(private readonly store: Store) {}

  get now(): Readonly<Settings> {
    return this.settings;
  }

  async load(): Promise<void> {
    this.settings = (await this.store.read(slots.settings)) ?? this.settings;
    this.onChange.tell(this.settings);
  }

  /** Only the changed fields are written, so two tabs do not undo each other. */
  change(fields: Partial<Settings>): void {
    this.settings = { ...this.settings, ...fields };
    void this.store.update(slots.settings, (stored = this.settings) => ({ ...stored, ...fields }));
    this.onChange.tell(fields);
  }
}
