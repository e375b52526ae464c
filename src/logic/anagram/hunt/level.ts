import * as v from 'valibot';
import { Count } from '../../core/schemas';
import { isFair, RackFields, worthOf } from './rack';

/** What the found words must be worth for one, two and three stars. */
export const MarksSchema = v.pipe(
  v.strictTuple([Count, Count, Count]),
  v.check(([one, two, three]) => 0 < one && one < two && two < three),
);

export const HuntLevelSchema = v.pipe(
  v.object({
    kind: v.literal('hunt'),
    /** What the level is about, for whoever edits the file. */
    point: v.string(),
    ...RackFields.entries,
    words: v.pipe(
      v.string(),
      v.transform((words) => words.split(' ')),
      RackFields.entries.words,
    ),
    marks: MarksSchema,
  }),
  v.forward(
    v.check((level) => isFair(level)),
    ['words'],
  ),
  v.forward(
    v.check((level) => level.marks[2] <= worthOf(level, level.words)),
    ['marks'],
  ),
);
export type HuntLevel = v.InferOutput<typeof HuntLevelSchema>;
