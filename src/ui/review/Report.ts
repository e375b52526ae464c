// What a game's Review says, as plain data in the player's language. The panel draws it.
import type { ComponentChildren } from 'preact';
import type { Moment } from '../../logic/replay/Moment';

/** Each has a sign as well as a colour: a tick, an exclamation mark, or a dot. */
export type Grade = 'good' | 'bad' | 'plain';

export interface Verdict {
  /** A figure of up to five characters, a word under it, and how much of the ring is filled, from 0 to 1. */
  ring?: { figure: string; label: string; filled: number } | undefined;
  title: string;
  line: string;
  /** Such as "Par 36 · Best possible 24". The panel puts any stars before it. */
  detail?: string | undefined;
}

/** A moment worth a look. It shows on the scrubber and the chart, and Next mark stops at it. */
export interface ReviewMark {
  at: Moment;
  grade: Grade;
  /** For marks that share a moment: Next mark goes on from the current one by choosing its neighbour. */
  choose?: () => void;
  isCurrent?: boolean;
}

export interface ChartPoint {
  at: Moment;
  value: number;
  /** The line that leads to this point is drawn as a slip. */
  isBad?: boolean;
}

/** It shares the scrubber's axis, and its values start at 0. */
export interface Chart {
  title: string;
  /** In order. They may stop short while the work goes on. */
  points: ChartPoint[];
  /** A dotted line, named "Perfect play" unless it has a label. */
  ideal?: { points: ChartPoint[]; label?: string } | undefined;
}

export interface Report {
  /** Without one, the panel gives the scene's summary. */
  verdict?: Verdict | undefined;
  /** From 0 to 1 while a search goes on. */
  progress?: number | undefined;
  /** The panel then says so, beside the verdict. */
  isEstimate?: boolean;
  /** In order. */
  marks?: ReviewMark[];
  /** In place of "Next mark", such as "Next slip". */
  nextMark?: string;
  chart?: Chart | undefined;
  /** The game's own, where there is no chart. The panel scrolls it. */
  content?: ComponentChildren;
}

/** On the present moment. An upright phone has room for one line of title and two short ones below. */
export interface Note {
  grade: Grade;
  title: string;
  line?: string | undefined;
}
