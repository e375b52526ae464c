import type { LeaderboardWords } from './en';

export const ru: LeaderboardWords = {
  whose: 'Чьи результаты',
  own: 'Мои',
  everyone: 'Все игроки',
  you: 'вы',
  hidden: 'Скрытый игрок',
  yourPlace: (place) => `Ваше место: ${place}`,
  noPlace: 'Вас пока нет в этой таблице.',
  old: 'Таблица могла устареть на несколько минут.',
  signIn: 'Войти',
  whySignIn: 'чтобы ваши рекорды попали в таблицу',
  missing: 'В этом режиме пока нет общей таблицы.',
  busy: 'Таблица вернётся через несколько минут.',
  failed: 'Не удалось загрузить таблицу. Ваши результаты целы.',
};
