import { atMost } from '../../time/atMost';

const PATIENCE_MILLISECONDS = 3000;

/** For as long as the first screen may wait for a portal's saves. Any that come later show when they do. */
export const waitForSaves = <Value>(loading: Promise<Value>): Promise<Value | undefined> =>
  atMost(PATIENCE_MILLISECONDS, loading);
