import type * as en from './en';

export const gemNames: typeof en.gemNames = {
  G3: 'изумруд',
  G4: 'янтарь',
  G5: 'сапфир',
  G6: 'розовый кварц',
  G7: 'хризолит',
  G8: 'аметист',
  G9: 'аквамарин',
  G10: 'чёрный опал',
  G11: 'алмаз',
  G12: 'звёздный камень',
};

export const gems: typeof en.gems = {
  opening: 'Одинаковые квадраты сливаются в самоцветы',
  aim: 'Цель',
  best: (gem) => `Лучший самоцвет: ${gem}`,
  rung: (gem, rung) => `${gem}, ступень ${rung}`,
  newGem: (gem) => `Новый самоцвет: ${gem}!`,
  earned: 'Награда: поворот одного треугольника',
  rescue: (count) => `Поворот ×${count}`,
  choose: 'Какой треугольник повернуть?',
  turnOn: 'Поворачивайте дальше нажатием или стрелками',
  place: (shape, row, column) => `${shape}, ряд ${row}, столбец ${column}`,
  turned: (shape) => `Теперь это ${shape}.`,
  wouldJoin: 'Его можно соединить.',
  keep: 'Готово',
  cancel: 'Назад',
  blocked: 'Ходов нет, но поворот может выручить',
  end: 'Завершить',
  takeHelp: 'Взять помощь',
  helpQuestion: 'Нужна помощь?',
  helpWarning: 'С советом или отменой хода игра не попадёт в рейтинг.',
};
