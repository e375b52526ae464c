import { compareMoments, type Moment } from '../../replay/Moment';
import { Playhead } from '../../replay/Playhead';
import type { Timeline } from '../../replay/Timeline';
import { Anagram } from '../Anagram';
import type { AnagramContent, AnyAnagram } from '../definition';
import { Hunt } from '../hunt/Hunt';
import { analyseBanked, analyseClassic, analyseHunt } from './analyseRack';
import type { RackAnalysis, RackReview, ReviewedWord } from './RackReview';

export interface GameReview {
  racks: RackReview[];
  /** In order: each new rack, each word on the shelf as it is about to be judged, and each reveal. */
  steps: Moment[];
}

const REVEALS = ['submitted', 'revealed', 'closed'];
const VERDICTS = ['banked', 'rejected', 'found', 'bonus', 'missed'];

/** Every rack that was played to its end. */
export function reviewRacks(timeline: Timeline<AnyAnagram, AnagramContent>): GameReview {
  const playhead = new Playhead(timeline);
  const { words, vocabulary } = timeline.final.content;
  const racks: RackReview[] = [];
  const steps: Moment[] = [];
  let [dealt, entered]: [Moment, ReviewedWord[]] = [timeline.start, []];
  let bare = timeline.start;

  const analyse = (rules: AnyAnagram): RackAnalysis => {
    if (rules instanceof Anagram) return analyseClassic(rules, words);
    return rules instanceof Hunt ? analyseHunt(rules, entered) : analyseBanked(rules, words, vocabulary);
  };
  const stopAt = (moment: Moment): void => {
    if (compareMoments(moment, steps.at(-1) ?? timeline.start) > 0) steps.push(moment);
  };
  playhead.playTo(timeline.end, ({ move, events }) => {
    const { moment, session } = playhead;
    const before = move ? timeline.before(moment.entries - 1) : { ...moment, time: moment.time - 1 };
    for (const event of events) {
      if (VERDICTS.includes(event.type)) stopAt(before);
      if (event.type === 'found' || event.type === 'bonus')
        entered.push({ word: event.word, role: event.type, points: event.points, at: before });
      if (event.type === 'picked' && session.rules.board[1]?.length === 1) bare = before;
      if (event.type === 'dealt') [dealt, entered] = [moment, []];
      if (event.type === 'dealt' || event.type === 'chosen') stopAt(moment);
      if (!REVEALS.includes(event.type)) continue;
      if (timeline.sessionAt(before).rules.board[1] === '') bare = before;
      racks.push({ ...analyse(session.rules), dealt, last: before, bare });
      stopAt(before);
      stopAt(moment);
    }
  });
  return { racks, steps };
}
