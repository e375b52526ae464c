import type { Pose } from '../../poses';

/** A rival's sheet has a host's six places. Each mood takes the one whose gesture suits it: a shiver serves for a chuckle. */
export const RIVAL_POSES = {
  thinking: 'rest',
  ready: 'pleased',
  stung: 'dismayed',
  gloating: 'anxious',
  won: 'won',
  lost: 'lost',
} as const satisfies Record<string, Pose>;
export type RivalMood = keyof typeof RIVAL_POSES;
