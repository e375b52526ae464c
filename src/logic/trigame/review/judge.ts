import type { Direction } from '../../geometry/direction';
import type { AnyTriGame } from '../definition';
import { Gems } from '../gems/Gems';
import { shortestWin } from '../puzzle/advise';
import { TriGame } from '../TriGame';
import { grade, type Grade } from './grade';

/** A position of a replay, and any slide that was made from it. */
export interface Case {
  state: AnyTriGame['state'];
  slide: Direction | undefined;
}

export interface Finding {
  /** In a puzzle that can still be won: a shortest way. */
  way?: Direction[] | undefined;
  /** Of a slide in any other game. */
  grade?: Grade | undefined;
}

/** A timer stands between two slices, and takes as long as most cases do. */
const CASES_A_SLICE = 3;

function findingOf({ state, slide }: Case): Finding {
  if ('par' in state) return { way: shortestWin(state) };
  return { grade: slide && grade('bag' in state ? new Gems(state) : new TriGame(state), slide) };
}

export function* judge(cases: Case[]): Generator<void, Finding[]> {
  const findings: Finding[] = [];
  for (const each of cases) if (findings.push(findingOf(each)) % CASES_A_SLICE === 0) yield;
  return findings;
}
