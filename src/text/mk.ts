import { en, type Strings } from './en';

export const mk: Strings = en;
