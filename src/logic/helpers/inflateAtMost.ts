import { Inflate } from 'fflate';

/** Undefined if it would be longer than `limit`. Throws if it is not deflated data. */
export function inflateAtMost(limit: number, bytes: Uint8Array): Uint8Array | undefined {
  // A little at a time, since each byte can stand for a thousand.
  const step = Math.ceil(limit / 1024);
  const parts: Uint8Array[] = [];
  let length = 0;
  const inflater = new Inflate((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let start = 0; start < bytes.length; start += step) {
    inflater.push(bytes.subarray(start, start + step), start + step >= bytes.length);
    if (length > limit) return undefined;
  }
  const whole = new Uint8Array(length);
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}
