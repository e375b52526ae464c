import { plural, points } from '../../grammar/fr';
import type { ReviewWords } from './en';

export const fr: ReviewWords = {
  title: 'Les tirages et leurs mots',
  titles: ['Public difficile', 'Numéro honnête', 'Beau numéro', 'Envoûtant', 'Pure magie'],
  ofBest: 'du top',
  withFamiliar: (most) => `Avec des mots courants\u00a0: ${most}`,
  bonuses: (count) => plural(count, { one: '# mot bonus', other: '# mots bonus' }),
  nextRack: 'Tirage suivant',
  nextWord: 'Mot suivant',
  played: 'Joué',
  best: 'Top',
  also: 'Aussi',
  missed: 'Manqué',
  better: (word, more) => `${word} valait ${points(more)} de plus`,
  unbeaten: (word) => `${word}\u00a0: rien de mieux`,
  onlyRareBeats: (word) => `Seul un mot rare bat ${word}`,
  gotAway: (word) => `${word} s’est échappé`,
};
