import type { ReviewWords } from './en';

const escapes = { up: 'нагоре', down: 'надолу', left: 'лево', right: 'десно', back: 'назад' };

export const mk: ReviewWords = {
  chasers: {
    classic: {
      blinky: 'црвениот Блинки',
      pinky: 'розовиот Пинки',
      inky: 'синиот Инки',
      clyde: 'портокаловиот Клајд',
      sleeper: 'спанко',
      echo: 'Ехо',
    },
    lantern: {
      blinky: 'лилјакот Прпо',
      pinky: 'бувот Хуху',
      inky: 'молецот Прашко',
      clyde: 'жабата Крека',
      sleeper: 'еж',
      echo: 'Ехо',
    },
  },
  efficiency: 'учинок',
  caught: (times) =>
    ['Не те фатија', 'Те фатија еднаш', 'Те фатија двапати'][times] ?? `Те фатија ${times} пати`,
  steps: (meals, steps) => `Чекори што собраа нешто: ${meals} од ${steps}.`,
  time: (taken, mark) => `Време ${taken} · Цел ${mark}`,
  gathered: 'Собрани',
  score: 'Поени',
  pace: 'Темпо за целта',
  nextCatch: 'Следно фаќање',
  route: 'Твојот пат',
  routeLine: (seconds) => `Бледата линија ги покажува последните ${seconds} секунди.`,
  routeToCome: 'Пушти ја снимката за да го видиш во лавиринтот.',
  plans: 'Точките покажуваат каде оди секој гонител.',
  catchBy: (number, of, chaser) => `Те фати ${chaser}${of > 1 ? ` (${number}/${of})` : ''}`,
  escape: (way, seconds) => `Свртување ${escapes[way]} ${seconds}\u00a0с претходно ќе те спасеше.`,
  noEscape: 'Во секундите пред тоа не е најден излез.',
  wayOut: 'Излез',
  caughtHere: 'Фаќање',
};
