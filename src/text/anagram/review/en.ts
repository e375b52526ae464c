import { plural, points } from '../../grammar/en';

export const en = {
  title: 'The racks and their words',
  /** From the smallest share of the best possible to the whole of it. */
  titles: ['A hard house', 'A fair show', 'A fine show', 'Spellbinding', 'Pure magic'],
  ofBest: 'of best',
  withFamiliar: (most: number): string => `Familiar words reach ${most}`,
  bonuses: (count: number): string => plural(count, { one: '# bonus word', other: '# bonus words' }),
  nextRack: 'Next rack',
  nextWord: 'Next word',
  /** Over a word. Its points follow all but the last. */
  played: 'Played',
  best: 'Best',
  also: 'Also',
  missed: 'Missed',
  better: (word: string, more: number): string => `${word} was ${points(more)} better`,
  unbeaten: (word: string): string => `${word}: none better`,
  onlyRareBeats: (word: string): string => `Only a rare word beats ${word}`,
  gotAway: (word: string): string => `${word} got away`,
};

export type ReviewWords = typeof en;
