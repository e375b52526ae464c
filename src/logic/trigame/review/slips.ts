import type { Step } from './Analysis';

/** A puzzle's move that was on no shortest way to win. */
export interface Slip {
  /** Of the step that it was made from. */
  index: number;
  /** The moves that it added: Infinity where it led into a dead end. */
  cost: number;
  /** Whether par was still in reach before it. */
  lostPar: boolean;
  /** Whether it was never taken back. */
  stands: boolean;
}

/** The steps whose slides were never taken back. */
export function standing(steps: readonly Step[]): number[] {
  const made: number[] = [];
  for (const [index, { entry, slide }] of steps.entries()) {
    if (entry === 'undo') made.pop();
    else if (slide) made.push(index);
  }
  return made;
}

export function slipsOf(steps: readonly Step[], par: number): Slip[] {
  const stands = new Set(standing(steps));
  return steps.flatMap(({ slide, way, moves }, index) => {
    const next = steps[index + 1];
    if (!slide || !way || !next) return [];
    const cost = (next.way?.length ?? Infinity) + 1 - way.length;
    return cost > 0 ? { index, cost, lostPar: moves + way.length === par, stands: stands.has(index) } : [];
  });
}
