import { leaderboardWords } from '../../text/leaderboards';
import type { LeaderboardWords } from '../../text/leaderboards/en';
import { useUi } from '../core/mount';

export const useWords = (): LeaderboardWords => leaderboardWords[useUi().locale.language];
