import type { InEachLanguage } from '../../GameText';
import { cs } from './cs';
import { en, type EditorWords } from './en';
import { fr } from './fr';
import { mk } from './mk';
import { ru } from './ru';

/** All five come with the editor, so that a change of language has nothing more to fetch. */
export const editorWords: InEachLanguage<EditorWords> = { en, mk, cs, fr, ru };
