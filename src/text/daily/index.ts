import type { InEachLanguage } from '../GameText';
import { cs } from './cs';
import { en, type DailyWords } from './en';
import { fr } from './fr';
import { mk } from './mk';
import { ru } from './ru';

/** All five come with the Daily Five's screens, so that a change of language has nothing more to fetch. */
export const dailyWords: InEachLanguage<DailyWords> = { en, mk, cs, fr, ru };

/** Where a calendar's week begins, from 0 for Monday. */
export const FIRST_WEEKDAY: InEachLanguage<number> = { en: 6, mk: 0, cs: 0, fr: 0, ru: 0 };
