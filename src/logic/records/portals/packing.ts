import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { inflateAtMost } from '../../helpers/inflateAtMost';
import { parseStored } from './parseStored';

/**
 * No record's format will reach it, so a release that cannot unpack takes the record for a newer one's, and leaves it
 * alone. The record inside has its own version, and this one stays when that is raised.
 */
const PACKED_VERSION = 1000;
/** Of JSON. A shorter record gains too little, and a longer one is more than any portal would hold unpacked. */
const BYTES = { least: 1000, most: 2_000_000 };

/** A JSON value, deflated if it is long, for a portal's storage. */
export function pack(record: unknown): unknown {
  const bytes = strToU8(JSON.stringify(record ?? null));
  if (bytes.length <= BYTES.least || bytes.length > BYTES.most) return record;
  const packed = btoa(strFromU8(deflateSync(bytes), true));
  return packed.length < bytes.length ? { version: PACKED_VERSION, packed } : record;
}

/** What cannot be unpacked comes back as text, which is no record, so that it is set aside. */
export function unpack(stored: unknown): unknown {
  const { version, packed } = Object(stored) as { version?: unknown; packed?: unknown };
  if (version !== PACKED_VERSION || typeof packed !== 'string') return stored;
  try {
    const bytes = inflateAtMost(BYTES.most, strToU8(atob(packed), true));
    return (bytes && parseStored(strFromU8(bytes))) ?? packed;
  } catch {
    return packed;
  }
}
