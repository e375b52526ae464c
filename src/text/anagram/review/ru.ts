import { counted, points } from '../../grammar/ru';
import type { ReviewWords } from './en';

export const ru: ReviewWords = {
  title: 'Наборы и их слова',
  titles: ['Трудный вечер', 'Неплохой номер', 'Отличный номер', 'Зал заворожён', 'Волшебно'],
  ofBest: 'от лучшего',
  withFamiliar: (most) => `Обычные слова дают до ${most}`,
  bonuses: counted('# бонусное слово', '# бонусных слова', '# бонусных слов'),
  nextRack: 'К набору',
  nextWord: 'К слову',
  played: 'Сыграно',
  best: 'Лучшее',
  also: 'А ещё',
  missed: 'Пропущено',
  better: (word, more) => `${word} лучше на ${points(more)}`,
  unbeaten: (word) => `${word}: лучше не бывает`,
  onlyRareBeats: (word) => `Лучше ${word} только редкое слово`,
  gotAway: (word) => `${word} ускользнуло`,
};
