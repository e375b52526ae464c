import * as v from 'valibot';
import type { Deal } from '../core/Deal';
import { problem } from '../core/Problem';
import type { Schema } from '../core/schemas';

/** The mode of every level. It is in no manifest's `modes`, since free play never deals it. */
export const JOURNEY = 'journey';
export const CHAPTERS = 5;
export const CHAPTER_LENGTH = 8;
export const LEVELS = CHAPTERS * CHAPTER_LENGTH;
const TUTORIAL_LENGTH = 3;

/** Levels count from 1, and chapters from 0. */
export const chapterOf = (level: number): number => Math.floor((level - 1) / CHAPTER_LENGTH);
export const endsChapter = (level: number): boolean => level % CHAPTER_LENGTH === 0;
export const isTutorial = (level: number): boolean => level <= TUTORIAL_LENGTH;

export const levelsOf = (chapter: number): number[] =>
  Array.from({ length: CHAPTER_LENGTH }, (_, index) => chapter * CHAPTER_LENGTH + index + 1);
export const ALL_LEVELS: readonly number[] = Array.from({ length: LEVELS }, (_, index) => index + 1);

/** Undefined outside a Journey. */
export function levelOf({
  mode,
  parameters: { level },
}: Pick<Deal, 'mode' | 'parameters'>): number | undefined {
  return mode === JOURNEY ? ALL_LEVELS.find((each) => String(each) === level) : undefined;
}

/** One level from a game's `levels.json`, which lists them in order. Damage to another level does not stop it. */
export function readLevel<Level>(text: string, level: number, schema: Schema<Level>): Level {
  const list = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(v.unknown()), v.length(LEVELS)), text);
  if (!list.success) throw problem('levelsDamaged', {});
  const parsed = v.safeParse(schema, list.output[level - 1]);
  if (!parsed.success) throw problem('levelDamaged', { level, place: v.getDotPath(parsed.issues[0]) ?? '' });
  return parsed.output;
}
