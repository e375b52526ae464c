/** In the order of a host's sheet, where they stand side by side. */
export const POSES = ['rest', 'pleased', 'dismayed', 'anxious', 'won', 'lost'] as const;
export type Pose = (typeof POSES)[number];
