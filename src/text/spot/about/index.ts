import type { Abouts } from '../../GameText';
import { about as en } from './en';

export const about: Abouts = {
  en,
  mk: () => import(/* webpackChunkName: "mk" */ './mk'),
  cs: () => import(/* webpackChunkName: "cs" */ './cs'),
  fr: () => import(/* webpackChunkName: "fr" */ './fr'),
  ru: () => import(/* webpackChunkName: "ru" */ './ru'),
};
