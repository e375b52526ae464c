import * as v from 'valibot';
import { HuntLevelSchema } from './hunt/level';

/** An entry of `levels.json`. */
export const LevelSchema = v.variant('kind', [HuntLevelSchema]);
export type Level = v.InferOutput<typeof LevelSchema>;
