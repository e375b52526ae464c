import type { Point } from '../../geometry/direction';
import { distance } from '../../geometry/distance';
import type { Moment } from '../../replay/Moment';
import { Playhead } from '../../replay/Playhead';
import type { Timeline } from '../../replay/Timeline';
import type { SpotContent } from '../definition';
import type { Change } from '../picture';
import type { Spot } from '../Spot';
import type { Difference } from '../state';

/** In picture pixels beyond a difference's circle. A wrong tap this close was probably meant for it. */
const NEAR = 30;

interface Placed {
  at: Moment;
  picture: string;
  /** Which of a marathon's pictures, from 0. */
  stage: number;
  /** Among those of its kind on this picture, from 1. */
  number: number;
}

/** A difference, as the picture's list describes it, and the copy that shows it. */
interface Sight extends Placed {
  change: Change;
  copy: Difference['copy'];
  /** The ticks since the find before, or since the picture went up. */
  search: number;
}

export interface Find extends Sight {
  kind: 'find';
  wasHinted: boolean;
}

export interface Missed extends Sight {
  kind: 'missed';
}

interface WrongTap extends Placed {
  kind: 'wrong';
  point: Point;
  wasNear: boolean;
}

export type Incident = Find | WrongTap | Missed;

/** The finds and the wrong taps in order, and then what was left on the last picture. */
export function storyOf(timeline: Timeline<Spot, SpotContent>): Incident[] {
  const playhead = new Playhead(timeline);
  const { rules, content } = playhead.session;
  const story: Incident[] = [];
  let since = 0;
  let hinted: Difference | undefined;

  const placed = (kind: Incident['kind']): Placed => {
    const { picture, run } = rules.state;
    const before = story.filter((each) => each.kind === kind && each.picture === picture).length;
    return { at: playhead.moment, picture, stage: run?.stage ?? 0, number: before + 1 };
  };
  const sight = (kind: Incident['kind'], { change: id, copy }: Difference): Sight => {
    const { changes } = content.tour?.[rules.state.run?.stage ?? 0] ?? content;
    const change = changes.find((each) => each.id === id);
    if (!change) throw new Error(`The picture has no change ${id}`);
    return { ...placed(kind), change, copy, search: playhead.moment.time - since };
  };
  const unfound = (): Difference[] => rules.state.differences.filter(({ found }) => !found);

  playhead.playTo(timeline.end, ({ events }) => {
    for (const event of events) {
      if (event.type === 'found') {
        const { difference } = event;
        const wasHinted = difference === hinted;
        story.push({ kind: 'find', ...sight('find', difference), wasHinted });
      } else if (event.type === 'missed') {
        const point = { x: event.x, y: event.y };
        const wasNear = unfound().some((each) => distance(each, point) <= each.radius + NEAR);
        story.push({ kind: 'wrong', ...placed('wrong'), point, wasNear });
      } else if (event.type === 'hinted') hinted = rules.state.differences[rules.state.hint?.index ?? -1];
      if (event.type === 'found' || event.type === 'nextPicture') since = playhead.moment.time;
    }
  });
  if (rules.outcome) for (const each of unfound()) story.push({ kind: 'missed', ...sight('missed', each) });
  return story;
}

export const allOf = <Kind extends Incident['kind']>(
  story: readonly Incident[],
  kind: Kind,
): Extract<Incident, { kind: Kind }>[] =>
  story.filter((each): each is Extract<Incident, { kind: Kind }> => each.kind === kind);
