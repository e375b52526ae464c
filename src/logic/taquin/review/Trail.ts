import { at } from '../../helpers/at';
import { Playhead } from '../../replay/Playhead';
import type { Timeline } from '../../replay/Timeline';
import type { TaquinContent } from '../definition';
import { routeOf, type Opening } from '../level';
import type { Taquin } from '../Taquin';
import { GAP } from '../tiles';

/** What the searches need of a game. Each position on it is one tile's move from the next. */
export interface Walk {
  opening: Opening;
  /** The cells that the gap visits, in moves and undos alike. */
  route: number[];
  /** A shortest route from the opening, if the deal came with one. */
  solution: number[] | undefined;
}

/** One entry of the log, as the positions of the walk before and after it. They are the same for a hint or a shuffle. */
export interface Turn {
  from: number;
  to: number;
  /** `undone` is a slide that the player took back later. */
  kind: 'slide' | 'undone' | 'undo' | 'other';
  /** What the move counter and the clock then read. */
  score: number;
  ticks: number;
}

export interface Trail {
  walk: Walk;
  turns: Turn[];
}

export function trailOf(timeline: Timeline<Taquin, TaquinContent>): Trail {
  const { rules, content } = timeline.final;
  const { columns, start } = rules.state;
  const route: number[] = [];
  const turns: Turn[] = [];
  const standing: Turn[] = [];
  const playhead = new Playhead(timeline);
  playhead.playTo(timeline.end, ({ move, events }) => {
    const kind = move === 'undo' ? move : events.some(({ type }) => type === 'slid') ? 'slide' : 'other';
    const from = route.length;
    const {
      save,
      rules: { state },
    } = playhead.session;
    if (kind !== 'other') {
      const gap = state.tiles.indexOf(GAP);
      route.push(...cellsBetween(route.at(-1) ?? start.indexOf(GAP), gap, columns));
    }
    const turn: Turn = { from, to: route.length, kind, score: state.moves, ticks: save.ticks };
    turns.push(turn);
    if (kind === 'slide') standing.push(turn);
    if (kind === 'undo') at(standing.splice(-1), 0).kind = 'undone';
  });
  const opening = { columns, tiles: start, layout: rules.layout };
  return { walk: { opening, route, solution: content.level && routeOf(content.level) }, turns };
}

/** Along a row or a column, without the first. */
function cellsBetween(first: number, last: number, columns: number): number[] {
  const step = Math.sign(last - first) * (Math.abs(last - first) < columns ? 1 : columns);
  return Array.from({ length: (last - first) / step }, (_, index) => first + step * (index + 1));
}
