// What Spot's Review says of a game, and of each thing that happened in it.
import { TICKS_PER_SECOND } from '../../../logic/core/Countdown';
import type { Judgement } from '../../../logic/spot/review/judge';
import type { Incident } from '../../../logic/spot/review/story';
import { MISS_SECONDS } from '../../../logic/spot/Spot';
import type { SpotReviewWords } from '../../../text/spot/review/en';
import type { Note, Verdict } from '../../../ui/review/Report';

/** To a tenth. */
const secondsOf = (ticks: number): number => Math.round((ticks * 10) / TICKS_PER_SECOND) / 10;

function lineOf(judgement: Judgement, isTimed: boolean, words: SpotReviewWords): string {
  const { theme, found, wrong, pace, slowest, drought } = judgement;
  if (theme === 'hasty')
    return isTimed ? words.wrongCost(wrong, wrong * MISS_SECONDS) : words.wrongShare(wrong, wrong + found);
  if (!slowest) return words.none;
  if (drought) return words.drought(Math.round(drought / TICKS_PER_SECOND));
  if (found === 1) return `${words.find(1, secondsOf(slowest.search))}.`;
  return theme === 'stuck'
    ? words.slowest(slowest.number, secondsOf(slowest.search))
    : words.pace(secondsOf(pace));
}

export function verdictOf(judgement: Judgement, isTimed: boolean, words: SpotReviewWords): Verdict {
  const { theme, found, missed, wrong, hints, cleared } = judgement;
  const all = found + missed;
  return {
    ring: { figure: all < 100 ? `${found}/${all}` : String(found), label: words.found, filled: found / all },
    title: theme === 'run' ? words.run(cleared) : words.themes[theme],
    line: lineOf(judgement, isTimed, words),
    detail: [words.wrongTaps(wrong), ...(hints > 0 ? [words.hints(hints)] : [])].join(' · '),
  };
}

export function noteOf(incident: Incident, missed: number, words: SpotReviewWords): Note {
  if (incident.kind === 'wrong')
    return { grade: 'bad', title: words.wrong, line: incident.wasNear ? words.near : words.same };
  const line = `${words.kinds[incident.change.kind]}.`;
  if (incident.kind === 'missed') return { grade: 'bad', title: words.missed(incident.number, missed), line };
  const title = words.find(incident.number, secondsOf(incident.search));
  return { grade: 'good', title, line: incident.wasHinted ? `${line} ${words.hinted}` : line };
}
