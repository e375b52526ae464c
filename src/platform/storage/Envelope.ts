import * as v from 'valibot';
import { FORMAT_VERSION, VersionSchema } from '../../logic/records/migrations';

const EnvelopeSchema = v.object({
  version: VersionSchema,
  /** Milliseconds since 1970, to tell which of two writes came later. */
  writtenAt: v.optional(v.number(), 0),
  data: v.unknown(),
});
/** What every record is stored in. */
export type Envelope = v.InferOutput<typeof EnvelopeSchema>;

export function asEnvelope(record: unknown): Envelope | undefined {
  const parsed = v.safeParse(EnvelopeSchema, record);
  return parsed.success ? parsed.output : undefined;
}

/** Only `version` is looked at, since a later release may change all the rest. */
export function isNewer(record: unknown): boolean {
  return v.is(v.object({ version: VersionSchema }), record) && record.version > FORMAT_VERSION;
}
