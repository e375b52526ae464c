import type { Help } from '../../core/Replay';
import { DIRECTIONS, type Direction } from '../../geometry/direction';
import { at } from '../../helpers/at';
import { Playhead } from '../../replay/Playhead';
import type { Timeline } from '../../replay/Timeline';
import type { AnyTriGame } from '../definition';
import type { Move } from '../moves';
import type { Case, Finding } from './judge';

/** The first is short, so that something shows at once however long the game. */
const [FIRST_BATCH, BATCH] = [6, 24];

/** The game after some of its log's entries. */
export interface Step extends Finding {
  /** The entry that comes next. The last step has none. */
  entry: Move | Help | undefined;
  /** The same, if it is a slide. */
  slide: Direction | undefined;
  /** The slides made so far and not taken back. */
  moves: number;
  room: number;
}

/** Has each position of a replay judged, a batch at a time, by a search that is somewhere else. */
export class Analysis<Content = unknown> {
  /** One for each entry, and one for the end, as far as they are known. */
  readonly steps: Step[] = [];
  private readonly playhead: Playhead<AnyTriGame, Content>;

  constructor(private readonly timeline: Timeline<AnyTriGame, Content>) {
    this.playhead = new Playhead(timeline);
  }

  /** From 0 to 1, and undefined once all is known. */
  get progress(): number | undefined {
    const share = this.steps.length / (this.timeline.log.length + 1);
    return share < 1 ? share : undefined;
  }

  /** It stops by itself if a question is never answered. */
  run(ask: (cases: Case[], onAnswer: (findings: Finding[]) => void) => void, onNews: () => void): void {
    const { timeline, playhead, steps } = this;
    const length = Math.min(steps.length > 0 ? BATCH : FIRST_BATCH, timeline.log.length + 1 - steps.length);
    const batch = Array.from({ length }, (_, index) => {
      playhead.playTo(timeline.after(steps.length + index));
      const { state, grid } = playhead.session.rules;
      const entry = timeline.log[steps.length + index]?.[1];
      const slide = DIRECTIONS.find((direction) => direction === entry);
      const step = { entry, slide, moves: state.moves, room: grid.emptyCells.length };
      return { step, state: structuredClone(state) };
    });
    ask(
      batch.map(({ step, state }) => ({ state, slide: step.slide })),
      (findings) => {
        steps.push(...findings.map((finding, index) => ({ ...at(batch, index).step, ...finding })));
        if (this.progress !== undefined) this.run(ask, onNews);
        onNews();
      },
    );
  }
}
