import { GOAL } from '../../logic/trigame/TriGame';

/** How far a score has filled the rose window. */
export interface Glazing {
  /** How many times it has been filled before. */
  round: number;
  lit: number;
}

/** It fills once for each hundred, and stays full until the next point. */
export function glazingFor(score: number, panes: number): Glazing {
  const round = Math.max(0, Math.ceil(score / GOAL) - 1);
  return { round, lit: Math.floor(((score - round * GOAL) * panes) / GOAL) };
}
