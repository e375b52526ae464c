import type { LeaderboardWords } from './en';

export const mk: LeaderboardWords = {
  whose: 'Чии резултати',
  own: 'Мои',
  everyone: 'Сите играчи',
  you: 'ти',
  hidden: 'Скриен играч',
  yourPlace: (place) => `Твоето место: ${place}`,
  noPlace: 'Сѐ уште те нема на оваа листа.',
  old: 'Листата може да е стара неколку минути.',
  signIn: 'Најави се',
  whySignIn: 'за твоите рекорди да влезат во листата',
  missing: 'Овој режим сѐ уште нема листа на сите играчи.',
  busy: 'Листата ќе се врати за неколку минути.',
  failed: 'Листата не можеше да се вчита. Твоите резултати се зачувани.',
};
