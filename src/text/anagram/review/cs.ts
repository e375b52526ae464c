import { plural, points } from '../../grammar/cs';
import type { ReviewWords } from './en';

export const cs: ReviewWords = {
  title: 'Kola a\u00a0jejich slova',
  titles: ['Těžké publikum', 'Slušné číslo', 'Povedené číslo', 'Okouzlující', 'Čirá magie'],
  ofBest: 'z\u00a0maxima',
  withFamiliar: (most) => `S\u00a0běžnými slovy nejvýš ${most}`,
  bonuses: (count) => plural(count, { one: '# slovo navíc', few: '# slova navíc', other: '# slov navíc' }),
  nextRack: 'Další kolo',
  nextWord: 'Další slovo',
  played: 'Zahráno',
  best: 'Nejlepší',
  also: 'Také',
  missed: 'Uniklo',
  better: (word, more) => `${word} má o\u00a0${points(more)} víc`,
  unbeaten: (word) => `${word}: lepší není`,
  onlyRareBeats: (word) => `${word} překoná jen vzácné slovo`,
  gotAway: (word) => `${word} uniklo`,
};
