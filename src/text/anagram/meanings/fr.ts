import type { MeaningWords } from './en';

export const meanings: MeaningWords = {
  title: 'Définitions',
  loading: 'Recherche…',
  none: 'Ce mot n’est pas dans notre recueil de définitions.',
  failed: 'La définition n’a pas pu être chargée.',
  formOf: (base: string): string => `forme de «\u00a0${base}\u00a0»`,
  parts: { n: 'nom', v: 'verbe', a: 'adjectif', r: 'adverbe' },
};
