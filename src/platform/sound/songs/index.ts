import type { Song } from '../../../logic/records/settings';
import type { Score } from '../score';
import { arcade } from './arcade';
import { meadow } from './meadow';
import { night } from './night';

export type SongName = Exclude<Song, 'own'>;

export const SCORES: Record<SongName, Score> = { meadow, arcade, night };
