import { en, type Strings } from './en';

export const cs: Strings = en;
