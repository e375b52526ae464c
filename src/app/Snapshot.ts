import type { Area } from '../logic/geometry/Area';
import type { Outcome } from '../logic/core/Rules';

/** A read-only view for embedders, bots and tests. It gives away nothing that the player cannot see. */
export interface Snapshot {
  screen: 'loading' | 'menu' | 'setup' | 'playing' | 'paused' | 'results' | 'review';
  game?: string;
  mode?: string;
  seed?: string;
  level?: number;
  par?: number;
  stars?: number;
  score?: number;
  rival?: { name: string; score: number };
  secondsLeft?: number;
  outcome?: Outcome;
  board?: string[];
  areas?: Area[];
}

declare global {
  interface Window {
    pentarcade: Readonly<{ snapshot(): Snapshot }>;
  }
}
