import * as v from 'valibot';
import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { FORMAT_VERSION, migrate } from '../../../logic/records/migrations';
import { trimSteps } from '../../../logic/records/portals/trimming';
import type { RecordSet } from '../../../logic/records/Slot';
import { slotAt } from '../../../logic/records/slots';
import { asEnvelope, isNewer, type Envelope } from '../Envelope';

/** The steps of `trimSteps`, for records as they are stored. One that is damaged, newer or unknown stays as it is. */
export function* trimStored(
  stored: ReadonlyMap<string, unknown>,
  games: readonly GameSpec[],
): Generator<[key: string, left: Envelope | undefined]> {
  const sound: RecordSet = {};
  for (const [key, record] of stored) {
    const [slot, envelope] = [slotAt(key, games), asEnvelope(record)];
    if (!slot || !envelope || isNewer(record)) continue;
    const parsed = v.safeParse(slot.schema, migrate(envelope.version, key, envelope.data));
    if (parsed.success) sound[key] = parsed.output;
  }
  for (const [key, data] of trimSteps(sound)) {
    const writtenAt = asEnvelope(stored.get(key))?.writtenAt ?? 0;
    yield [key, data === undefined ? undefined : { version: FORMAT_VERSION, writtenAt, data }];
  }
}
