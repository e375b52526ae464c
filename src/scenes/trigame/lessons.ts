// The Mouse's line in a puzzle. It stays, and gives way to the reason why a move fell short.
import { hasHalvesBackToBack } from '../../logic/trigame/puzzle/backToBack';
import { fixturesOf } from '../../logic/trigame/puzzle/fixtures';
import type { Puzzle, PuzzleState } from '../../logic/trigame/puzzle/Puzzle';
import type { TriGameWords } from '../../text/trigame/en';
import type { LevelControls } from '../PlayControls';

const TOUCH_SCREEN = matchMedia('(any-pointer: coarse)');

function shortfall(
  { grid, score }: Puzzle,
  isBlocked: boolean,
  { puzzle }: TriGameWords,
): string | undefined {
  if (isBlocked) return puzzle.blocked;
  return score > 0 && hasHalvesBackToBack(grid) ? puzzle.backToBack : undefined;
}

/** Only the levels that teach have one. */
export function levelLine(
  rules: Puzzle,
  level: LevelControls,
  isBlocked: boolean,
  words: TriGameWords,
): string | undefined {
  const lesson = words.journey.lessons[level.number];
  if (!lesson) return undefined;
  // The hand shows a swipe, so without a touch screen the tutorial has to name the keys.
  const namesKeys = level.isTutorial && !TOUCH_SCREEN.matches;
  return shortfall(rules, isBlocked, words) ?? (namesKeys ? `${lesson} ${words.puzzle.useKeys}` : lesson);
}

/** It explains the day's fixtures, which the player may never have met. A newcomer hears the aim first. */
export function dailyLine(
  rules: Puzzle,
  start: PuzzleState,
  { isBlocked, isNewcomer }: { isBlocked: boolean; isNewcomer: boolean },
  words: TriGameWords,
): string {
  const { score: moves, par } = rules;
  const ideas = fixturesOf(start).map((fixture) => words.puzzle.ideas[fixture]);
  const lesson = (isNewcomer && moves === 0) || ideas.length === 0 ? words.daily : ideas.join(' ');
  if (moves === par) return words.puzzle.pastPar;
  return moves <= 1 ? lesson : (shortfall(rules, isBlocked, words) ?? lesson);
}
