import type * as en from './en';

export const gemNames: typeof en.gemNames = {
  G3: 'смарагд',
  G4: 'килибар',
  G5: 'сафир',
  G6: 'розов кварц',
  G7: 'перидот',
  G8: 'аметист',
  G9: 'аквамарин',
  G10: 'црн опал',
  G11: 'дијамант',
  G12: 'ѕвезден камен',
};

export const gems: typeof en.gems = {
  opening: 'Истите квадрати се спојуваат во сѐ поубави скапоцени камења',
  aim: 'Цел',
  best: (gem) => `Најдобар камен: ${gem}`,
  rung: (gem, rung) => `${gem}, степен ${rung}`,
  newGem: (gem) => `Нов камен: ${gem}!`,
  earned: 'Доби спас: со него вртиш еден триаголник',
  rescue: (count) => `Спас ×${count}`,
  choose: 'Избери триаголник за вртење',
  turnOn: 'Допри пак или врти го понатаму со стрелките',
  place: (shape, row, column) => `${shape}, ред ${row}, колона ${column}`,
  turned: (shape) => `Сега е ${shape}.`,
  wouldJoin: 'Може да се спои.',
  keep: 'Потврди',
  cancel: 'Откажи',
  blocked: 'Нема потези, но спасот може да ја ослободи таблата',
  end: 'Заврши',
  takeHelp: 'Земи помош',
  helpQuestion: 'Сакаш помош?',
  helpWarning: 'Со помош или вратен потег, оваа игра ќе остане без пласман.',
};
