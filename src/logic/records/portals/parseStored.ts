/** Far more than any record has, and far less than overflows the stack when a value is copied or written. */
const DEEPEST = 100;

const isShallow = (value: unknown, levels: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1)));

/** JSON from a portal. Undefined, which JSON cannot hold, if it is damaged or nested too deeply. */
export function parseStored(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isShallow(value, DEEPEST) ? value : undefined;
  } catch {
    return undefined;
  }
}
