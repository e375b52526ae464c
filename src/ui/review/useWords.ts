import { reviewWords } from '../../text/review';
import type { ReviewWords } from '../../text/review/en';
import { useUi } from '../core/mount';

export const useWords = (): ReviewWords => reviewWords[useUi().locale.language];
