import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** A release that cannot unpack a record takes this for a newer version's, and so leaves it alone. */
const PACKED_VERSION = 3;
/** A shorter record gains too little. */
const PLAIN_CHARACTERS = 1000;

/** A JSON value, deflated if it is long, for a portal's storage. */
export function pack(record: unknown): unknown {
  const text = JSON.stringify(record ?? null);
  if (text.length <= PLAIN_CHARACTERS) return record;
  const packed = btoa(strFromU8(deflateSync(strToU8(text)), true));
  return packed.length < text.length ? { version: PACKED_VERSION, packed } : record;
}

/** What cannot be unpacked comes back as text, which is no record, so that it is set aside. */
export function unpack(stored: unknown): unknown {
  const { version, packed } = Object(stored) as { version?: unknown; packed?: unknown };
  if (version !== PACKED_VERSION || typeof packed !== 'string') return stored;
  try {
    return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
  } catch {
    return packed;
  }
}
