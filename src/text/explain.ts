import type { Problem, ProblemKind } from '../logic/Problem';
import type { Strings } from './en';

/** The sentence that names a Problem's cause. */
export function explain<Kind extends ProblemKind>(text: Strings, { kind, details }: Problem<Kind>): string {
  return text.problems[kind](details);
}
