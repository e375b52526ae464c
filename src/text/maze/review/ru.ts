import { counted } from '../../grammar/ru';
import type { ReviewWords } from './en';

const escapes = {
  up: 'уйти вверх',
  down: 'уйти вниз',
  left: 'уйти влево',
  right: 'уйти вправо',
  back: 'развернуться',
};

export const ru: ReviewWords = {
  chasers: {
    classic: {
      blinky: 'красный Блинки',
      pinky: 'розовый Пинки',
      inky: 'голубой Инки',
      clyde: 'оранжевый Клайд',
      sleeper: 'соня',
      echo: 'Эхо',
    },
    lantern: {
      blinky: 'мышь Шмыга',
      pinky: 'сова Угу',
      inky: 'мотылёк Пушок',
      clyde: 'жаба Булька',
      sleeper: 'ёж',
      echo: 'Эхо',
    },
  },
  efficiency: 'КПД',
  caught: (times) =>
    ['Ни разу не поймали', 'Поймали один раз', 'Поймали дважды'][times] ??
    counted('Поймали # раз', 'Поймали # раза', 'Поймали # раз')(times),
  steps: (meals, steps) => `Шагов с добычей: ${meals} из ${steps}.`,
  time: (taken, mark) => `Время ${taken} · Цель ${mark}`,
  gathered: 'Собрано',
  score: 'Счёт',
  pace: 'Нужный темп',
  nextCatch: 'К поимке',
  route: 'Ваш путь',
  routeLine: (seconds) => `Светлая линия\u00a0— путь за последние ${seconds}\u00a0с.`,
  routeToCome: 'Нажмите «Пуск», и он появится в лабиринте.',
  plans: 'Точки показывают, куда идёт каждый охотник.',
  catchBy: (number, of, chaser) => (of > 1 ? `Поимка ${number} из ${of}: ${chaser}` : `Вас ловит ${chaser}`),
  escape: (way, seconds) => `За ${seconds}\u00a0с до поимки можно было ${escapes[way]}.`,
  noEscape: 'В последние секунды выхода не нашлось.',
  wayOut: 'Выход',
  caughtHere: 'Поймали',
};
