import type { VNode } from 'preact';
import { at } from '../../logic/helpers/at';
import { CHAPTER_LENGTH, endsChapter, levelsOf } from '../../logic/journey/levels';
import type { Journey } from '../../logic/journey/progress';
import { MOST_STARS } from '../../logic/journey/stars';
import type { Point } from '../../logic/geometry/direction';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import type { Scenery } from './MapModel';
import { SceneryImage } from './SceneryImage';
import { StarRow } from './StarRow';
import { FRAMES, trailOf, type FrameShape, type Trail } from './trails';

interface ChapterProps {
  chapter: number;
  journey: Journey;
  /** The level on which the host stands. */
  here: number;
  scenery: Scenery | undefined;
  shape: FrameShape;
  play: (level: number) => void;
}

/** A place on both of a chapter's pictures, so that the styles can pick by the window's shape. */
function placed(chapter: number, pick: (trail: Trail) => Point): Record<string, string> {
  const inset = (shape: FrameShape): string => {
    const { x, y } = pick(trailOf(shape, chapter));
    return `${(100 * y) / FRAMES[shape].height}% auto auto ${(100 * x) / FRAMES[shape].width}%`;
  };
  return { '--tall': inset('tall'), '--wide': inset('wide') };
}

function Stop({ level, journey, here, scenery, play }: ChapterProps & { level: number }): VNode {
  const { text, notices } = useUi();
  const words = text.journey;
  const stars = journey.starsOf(level);
  const isOpen = level === here || journey.isOpen(level);
  const state = stars
    ? words.starsOf(stars, MOST_STARS)
    : journey.isSkipped(level)
      ? words.skipped
      : undefined;
  return (
    <>
      {level === here && scenery && <img class="host" src={scenery.host} alt="" draggable={false} />}
      <button
        class={classes('stop', level === here && 'here', endsChapter(level) && 'finale')}
        aria-label={[words.level(level), isOpen ? state : words.closed].filter(Boolean).join(', ')}
        aria-current={level === here ? 'step' : undefined}
        aria-disabled={isOpen ? undefined : true}
        onClick={() => (isOpen ? play(level) : notices.toast(words.opensAfter(level - 1)))}
      >
        {text.format.number(level)}
        {!isOpen && <Icon name="lock" />}
      </button>
      {journey.isPassed(level) && <StarRow earned={stars} />}
    </>
  );
}

/** One chapter's scenery, with its sign and its eight levels. */
export function Chapter(props: ChapterProps): VNode {
  const { chapter, journey, scenery } = props;
  const { text, locale } = useUi();
  const levels = levelsOf(chapter);
  const { name, idea } = locale.words.journey?.chapters[chapter] ?? {};
  const pictures = scenery?.chapters[chapter];
  const isBegun = levels.some((level) => journey.isPassed(level));
  return (
    <section class={classes('chapter', !levels.some((level) => journey.isOpen(level)) && 'closed')}>
      {pictures && <SceneryImage address={pictures[props.shape]} />}
      <h2 class="sign" style={placed(chapter, ({ sign }) => sign)}>
        {name}
        <small>
          {` ${isBegun ? text.journey.starsOf(journey.starsIn(levels), CHAPTER_LENGTH * MOST_STARS) : (idea ?? '')}`}
        </small>
      </h2>
      <ol>
        {levels.map((level, index) => (
          <li style={placed(chapter, ({ stops }) => at(stops, index))}>
            <Stop {...props} level={level} />
          </li>
        ))}
      </ol>
    </section>
  );
}
