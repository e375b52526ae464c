import * as v from 'valibot';

export const HuntLevelSchema = v.object({ kind: v.literal('hunt') });
