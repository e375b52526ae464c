import type { Sentences } from '../../logic/core/Problem';
import type { AnagramProblems } from '../../logic/anagram/problems';
import { points, quote } from '../grammar/ru';
import type { AnagramWords } from './en';
import { hunt, journey } from './hunt/ru';
import { duel } from './duel/ru';
import { meanings } from './meanings/ru';

const problems: Sentences<AnagramProblems> = {
  badLetters: ({ value }) => `${quote(value)}\u00a0— это не девять латинских букв от A до Z.`,
};

export const words: AnagramWords = {
  problems,
  meanings,
  duel,
  hunt,
  journey,
  daily: 'Составьте английское слово подлиннее. Всегда есть слово из всех букв.',
  modeGoals: { hunt: 'Составляйте английские слова и заполните все клетки.' },
  dailyRacks: {
    everyTile: 'Все буквы!',
    noneCracked: 'В каждом раунде пряталось слово из всех букв.',
    allCracked: 'Слово из всех букв в каждом раунде!',
    cracked: (full, racks) => `Раундов со словом из всех букв: ${full} из ${racks}.`,
  },
  prompt: 'Составьте английское слово',
  longestWord: 'Лучшее слово',
  pickLetters: 'Выберите девять букв для первого раунда',
  vowel: 'Гласная',
  consonant: 'Согласная',
  randomLetters: '9 случайных букв',
  shortOf: {
    vowels: 'Без гласных слово может не сложиться.',
    consonants: 'Для длинного слова мало согласных.',
  },
  round: 'Раунд',
  shuffle: 'Смешать',
  clear: 'Стереть',
  done: 'Готово',
  nextRound: 'Дальше',
  finalRound: 'Найдите слово из девяти букв',
  // Not ВЕРНО, which beside English words would be read as Latin letters.
  stars: 'ЗАЧЁТ',
  verdicts: { valid: 'Зачёт', invalid: 'Нет такого слова', empty: 'Нет ответа', tooShort: 'Не девять букв' },
  patter: {
    rounds: [
      'Выбирайте любую букву!',
      'В рукаве ничего нет!',
      'Чем длиннее, тем лучше!',
      'Абракадабра!',
      'Вижу все девять!',
    ],
    scored: 'Та-дам!',
    best: 'Волшебно!',
    nothing: 'Пуф! Очков нет.',
  },
  outOf: (scored, best) => `${points(scored)} из ${best}`,
  bestWords: 'Лучшие из обычных слов',
  rareBest: (best) => `Лучшие из обычных слов (на ${best} нужно редкое)`,
  lastWord: (word) => `Слово последнего раунда: ${word}.`,
  yourBest: (word) => `Ваше лучшее слово: ${word}`,
  wordWas: 'Было загадано',
  letters: (letters) => `Буквы: ${letters}.`,
  answer: (answer) => (answer ? `Ответ: ${answer}.` : 'Ответ пуст.'),
  used: (letter) => `${letter}, занята`,
  noSuchLetter: 'Такой буквы в наборе нет.',
  finished: 'Вот и всё!',
  total: (best) => `Можно было набрать ${best}.`,
};
