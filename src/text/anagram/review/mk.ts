import { plural, points } from '../../grammar/mk';
import type { ReviewWords } from './en';

export const mk: ReviewWords = {
  title: 'Рундите и нивните зборови',
  titles: ['Тешка публика', 'Солиден настап', 'Одличен настап', 'Волшебно', 'Чиста магија'],
  ofBest: 'од можното',
  withFamiliar: (most) => `Со познати зборови: до ${most}`,
  bonuses: (count) => plural(count, { one: '# бонус збор', other: '# бонус зборови' }),
  nextRack: 'Следна рунда',
  nextWord: 'Следен збор',
  played: 'Одигран',
  best: 'Најдобар',
  also: 'Или',
  missed: 'Пропуштен',
  better: (word, more) => `${word} носи ${points(more)} повеќе`,
  unbeaten: (word) => `${word}: нема подобар`,
  onlyRareBeats: (word) => `Само редок збор е над ${word}`,
  gotAway: (word) => `${word} избега`,
};
