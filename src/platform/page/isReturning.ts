import { tryStorage } from '../storage/webStorage';

const KEY = 'pentarcade-first-visit';
const DAY_MILLISECONDS = 86_400_000;

/** Whether the first visit was a day or more ago. If there has been none, this is noted as it. */
export function isReturning(now: number): boolean | undefined {
  return tryStorage((storage) => {
    const first = Number(storage.getItem(KEY)) || now;
    storage.setItem(KEY, String(first));
    return now - first >= DAY_MILLISECONDS;
  });
}
