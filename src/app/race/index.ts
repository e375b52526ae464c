// What `races.ts` loads.
export { challengeOf } from './challengeOf';
export { openRace } from './openRace';
