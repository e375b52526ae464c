import { DIRECTIONS } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import type { Taquin } from '../../../logic/taquin/Taquin';
import { distance, GAP, neighbour } from '../../../logic/taquin/tiles';
import type { ReviewWords, Slide } from '../../../text/taquin/review/en';
import type { Note } from '../../../ui/review/Report';
import type { Findings } from './Findings';

/** A slide, by the cell of its farthest tile. */
export interface Shown extends Slide {
  cell: number;
}

/** What there is to say of one moment, and to draw on the board. */
export interface Lesson {
  note: Note;
  played?: Shown;
  best?: Shown | undefined;
  isExact?: boolean;
}

/** On the entry of the log that is to come, with `rules` as they stand before it. */
export function lessonAt(findings: Findings, entry: number, rules: Taquin, words: ReviewWords): Lesson {
  const { walk, turns, distances, faults, slips, timeline } = findings;
  if (rules.outcome === 'won') return { note: endNote(findings, words) };
  const turn = turns[entry];
  const here = at(distances, turn?.from ?? walk.route.length);
  const title = (here.isExact ? words.left : words.leftEstimate)(here.distance);
  const move = timeline.log[entry]?.[1];
  const shown = (cell?: number): Shown | undefined =>
    cell === undefined ? undefined : slideFrom(cell, rules);

  if (rules.awaitsShuffle) return { note: { grade: 'plain', title: words.next.shuffle } };
  if (move === 'undo' || move === 'hint') return { note: { grade: 'plain', title, line: words.next[move] } };
  if (!turn || move === 'giveUp') {
    const best = here.isExact ? shown(here.best) : undefined;
    const line = [rules.state.daily && words.next.giveUp, best && words.wayOn(best)]
      .filter(Boolean)
      .join(' ');
    return { note: { grade: 'plain', title, line }, best, isExact: true };
  }

  const played = slideFrom(at(walk.route, turn.to - 1), rules);
  const fault = faults.get(entry);
  if (!fault) {
    const isExact = here.isExact && at(distances, turn.to).isExact;
    const line = (isExact ? words.good : words.looksGood)(played);
    return { note: { grade: 'good', title, line }, best: isExact ? played : undefined, isExact };
  }
  const { cost, isExact } = at(slips, fault.slip);
  const best = shown(fault.best);
  const heading = turn.kind === 'undone' ? words.slipUndone : isExact ? words.slip : words.slipEstimate;
  const only = turn.kind === 'undone' ? words.onlySlipUndone : words.onlySlip(cost);
  const wentTooFar = best?.direction === played.direction;
  const sentences = [
    wentTooFar ? words.tooFar(turn.to - turn.from) : words.youSlid(played),
    best && (isExact ? words.shorter : words.looksShorter)(best),
  ];
  const line = sentences.filter(Boolean).join(' ');
  return {
    note: {
      grade: 'bad',
      title: slips.length === 1 && isExact ? only : heading(fault.slip + 1, slips.length, cost),
      line,
    },
    played,
    best,
    isExact,
  };
}

function endNote({ timeline, slips }: Findings, words: ReviewWords): Note {
  const cost = slips.reduce((most, slip) => Math.max(most, slip.cost), 0);
  const worst = slips.findIndex((slip) => slip.cost === cost);
  const exact = slips.length === 1 ? `${words.onlySlip(cost)}.` : words.worst(worst + 1, cost);
  const worded = slips[worst]?.isExact ? exact : words.slipEstimate(worst + 1, slips.length, cost);
  return {
    grade: 'good',
    title: words.solved(timeline.final.rules.score),
    line: cost > 0 ? worded : words.noSlips,
  };
}

function slideFrom(cell: number, { state: { tiles, columns }, layout }: Taquin): Shown {
  const toGap = (from: number): number => distance(from, tiles.indexOf(GAP), columns);
  const nearer = DIRECTIONS.filter(
    (way) => toGap(neighbour(cell, way, columns, tiles.length) ?? cell) < toGap(cell),
  );
  return { cell, tile: layout.kinds ? undefined : tiles[cell], direction: at(nearer, 0) };
}
