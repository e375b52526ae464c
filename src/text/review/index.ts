import type { InEachLanguage } from '../GameText';
import { cs } from './cs';
import { en, type ReviewWords } from './en';
import { fr } from './fr';
import { mk } from './mk';
import { ru } from './ru';

/** All five come with the screen, so that a change of language has nothing more to fetch. */
export const reviewWords: InEachLanguage<ReviewWords> = { en, mk, cs, fr, ru };
