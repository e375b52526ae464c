import type { VNode } from 'preact';
import { ALL_LEVELS, chapterOf, endsChapter, LEVELS, levelsOf } from '../../logic/journey/levels';
import type { Journey } from '../../logic/journey/progress';
import { MOST_STARS } from '../../logic/journey/stars';
import type { Strings } from '../../text/en';
import { Icon } from '../controls/Icon';
import { useUi } from '../core/mount';
import type { Mark } from '../hud/HudModel';
import type { Scenery } from './MapModel';
import { Marks } from './Marks';
import { SceneryImage } from './SceneryImage';
import { StarRow } from './StarRow';

export interface StarResult {
  stars: number;
  /** Its mark was met, so striking it out needs a reason. */
  lostStarToHint: boolean;
  marks: () => Mark[];
}

export interface LevelResult extends StarResult {
  number: number;
  journey: Journey;
  scenery: Scenery | undefined;
}

export function levelTitle({ journey }: Strings, level: number): string {
  if (level === LEVELS) return journey.journeyDone;
  return endsChapter(level) ? journey.chapterDone(chapterOf(level) + 1) : journey.levelDone(level);
}

/** A postcard from the chapter that has ended or, at the very end, from all five. */
function Postcard({ number, journey, scenery }: LevelResult): VNode {
  const { text, locale } = useUi();
  const isLast = number === LEVELS;
  const chapter = chapterOf(number);
  const levels = isLast ? ALL_LEVELS : levelsOf(chapter);
  return (
    <div class="postcard">
      {scenery?.chapters.map(
        ({ wide }, index) => (isLast || index === chapter) && <SceneryImage address={wide} />,
      )}
      <p>
        <Icon name="trophy" />
        <b>{isLast ? text.journey.title : locale.words.journey?.chapters[chapter]?.name}</b>
        {` ${text.journey.starsOf(journey.starsIn(levels), levels.length * MOST_STARS)}`}
      </p>
    </div>
  );
}

interface Summary {
  line: string;
  figure?: string;
}

/** The top of the results of a game that earns stars. Any children take the place of its marks. */
export function StarScore(props: StarResult & Summary & { children?: VNode | false }): VNode {
  const { stars, marks, line, figure, lostStarToHint, children } = props;
  const { text } = useUi();
  return (
    <div class={stars ? 'score level-score won' : 'score level-score lost'}>
      <div role="img" aria-label={text.journey.starsOf(stars, MOST_STARS)}>
        <StarRow earned={stars} />
      </div>
      <p class="figure">{figure}</p>
      <p class="quiet">{lostStarToHint ? text.journey.hintCostsStar : line}</p>
      {children || <Marks marks={marks()} stars={stars} full />}
    </div>
  );
}

export function LevelScore(props: LevelResult & Summary): VNode {
  return (
    <StarScore {...props}>
      {props.stars > 0 && endsChapter(props.number) && <Postcard {...props} />}
    </StarScore>
  );
}
