import type { InEachLanguage } from '../GameText';
import { cs } from './cs';
import { en, type OfferWords } from './en';
import { fr } from './fr';
import { mk } from './mk';
import { ru } from './ru';

export const offerWords: InEachLanguage<OfferWords> = { en, mk, cs, fr, ru };
