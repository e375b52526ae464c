import type { InEachLanguage } from '../GameText';
import { cs } from './cs';
import { en, type RaceWords } from './en';
import { fr } from './fr';
import { mk } from './mk';
import { ru } from './ru';

/** All five come with a race's screens, so that a change of language has nothing more to fetch. */
export const raceWords: InEachLanguage<RaceWords> = { en, mk, cs, fr, ru };
