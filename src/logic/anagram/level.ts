import * as v from 'valibot';
import { DuelLevelSchema } from './duel/level';
import { HuntLevelSchema } from './hunt/level';

/** An entry of `levels.json`. */
export const LevelSchema = v.variant('kind', [HuntLevelSchema, DuelLevelSchema]);
export type Level = v.InferOutput<typeof LevelSchema>;
