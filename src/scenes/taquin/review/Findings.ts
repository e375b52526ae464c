import type { Timeline } from '../../../logic/replay/Timeline';
import type { TaquinContent } from '../../../logic/taquin/definition';
import type { Analysis } from '../../../logic/taquin/review/analyse';
import type { Judgement } from '../../../logic/taquin/review/judge';
import type { Trail } from '../../../logic/taquin/review/Trail';
import type { Taquin } from '../../../logic/taquin/Taquin';

/** A game, and all that is known of it so far. */
export interface Findings extends Trail, Analysis, Judgement {
  timeline: Timeline<Taquin, TaquinContent>;
}
