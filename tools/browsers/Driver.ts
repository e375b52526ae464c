import type { Point } from '../../src/logic/geometry/direction';

/** The little that the check needs of a browser. */
export interface Driver {
  readonly version: string;
  open(address: string): Promise<unknown>;
  /** Gives an expression's value, or what it resolves to, as JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** Each is a letter, a direction or `Enter`. */
  press(keys: string[]): Promise<unknown>;
  click(point: Point): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1280, height: 800 };

/** Tries until an attempt gives something, and at last throws the latest failure. */
export async function eventually<Value>(
  what: string,
  attempt: () => Promise<Value | undefined | false>,
): Promise<Value> {
  for (const deadline = Date.now() + 60_000; ;) {
    let cause: unknown;
    const value = await attempt().catch((error: unknown) => void (cause = error));
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}`, { cause });
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}
