import type { InEachLanguage } from '../GameText';
import { cs } from './cs';
import { en, type LeaderboardWords } from './en';
import { fr } from './fr';
import { mk } from './mk';
import { ru } from './ru';

export const leaderboardWords: InEachLanguage<LeaderboardWords> = { en, mk, cs, fr, ru };
