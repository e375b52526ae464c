import type { Sentences } from '../../logic/core/Problem';
import type { SpotProblems } from '../../logic/spot/problems';
import { counted, genitive } from '../grammar/ru';
import { pictureNames } from '../pictures/ru';
import type { SpotWords } from './en';

const problems: Sentences<SpotProblems> = {
  badDiffs: () => 'Параметр «diffs» в ссылке обрезан или изменён: он не подходит к картинке.',
};

const misses = counted('# промах', '# промаха', '# промахов');

const ideas = {
  mirror: 'Зеркало! Что здесь слева, там справа.',
  torch: 'Ведите фонарик и нажимайте там, где светло.',
  turn: 'Картинка ожила! Что в ней меняется?',
};

export const words: SpotWords = {
  prompt: 'Нажмите на отличие на любой картинке',
  daily: 'Найдите все отличия быстро и без промахов.',
  ideas,
  pickCategory: 'Выберите тему',
  categories: {
    // Spelled in Cyrillic, the faculty's initials are a Russian word for knives.
    finki: 'Факультет',
    nature: 'Природа',
    animals: 'Животные',
    skopje: 'Скопье',
    home: 'Дом',
    travel: 'Поездки',
  },
  found: 'Найдено',
  zoom: 'Лупа',
  giveUp: 'Сдаться',
  penalty: (seconds) => `−${seconds} с`,
  miss: 'Здесь ничего нет.',
  slowDown: 'Не спешите, присмотритесь…',
  foundCount: (found, all) => `Найдено ${found} из ${all}.`,
  bonus: (points) => `Бонус за время: ${points}.`,
  hinted: 'Ищите внутри круга.',
  won: 'Глаз-алмаз!',
  barelyWon: 'Всё найдено!',
  gaveUp: 'В другой раз!',
  giveUpDaily: {
    title: 'Сдаться?',
    message: 'В зачёт идёт только первая попытка.',
    yes: 'Сдаться',
    no: 'Искать дальше',
  },
  gain: (seconds) => `+${seconds} с`,
  multiplier: 'Множитель',
  marathonPrompt: 'Находки дают время, скорость\u00a0— очки!',
  pictureNumber: (number) => `Картинка ${number}`,
  cleared: counted('Пройдена # картинка.', 'Пройдено # картинки.', 'Пройдено # картинок.'),
  pictureComing: 'Загружаем картинку…',
  pictureFailed: 'Картинки пока нет. Пробуем снова…',
  nextComing: 'Загружаем картинку. Время стоит.',
  nextFailed: 'Картинка не загрузилась. Время стоит.',
  misses,
  noMisses: 'Без промахов',
  withinMisses: (count) => `не больше ${genitive('# промаха', '# промахов')(count)}`,
  toSpare: (count) => `в запасе ${misses(count)}`,
  timeLeft: (clock) => `Запас ${clock}`,
  pictures: pictureNames,
  album: {
    title: 'Альбом',
    about: 'Выберите картинку и ищите отличия, которых ещё не находили.',
    found: (found, all) => `Найдено ${found}\u00a0из\u00a0${all}`,
    line: (found, all) => `Альбом: ${found} из ${all} на этой картинке.`,
    failed: 'Счётчики не загрузились. Ваши находки целы.',
  },
  problems,
  journey: {
    chapters: [
      { name: 'Сад скульптур', idea: 'От трёх до пяти отличий' },
      { name: 'Большая галерея', idea: 'От шести до восьми отличий' },
      { name: 'Зеркальный зал', idea: 'Одна картинка отражена' },
      { name: 'Ночной музей', idea: 'Поиски с фонариком' },
      { name: 'Волшебный чердак', idea: 'Картинки медленно меняются' },
    ],
    lessons: {
      1: 'Найдите отличие и нажмите на него!',
      2: 'Нажимайте на любой картинке. Опередите меня!',
      3: 'Не спешите: промахи отнимают звёзды.',
      4: 'Успейте, пока на шкале есть звёзды!',
      6: 'Отличия стали мельче. Возьмите лупу!',
      9: 'Сразу шесть! Смотрите от края до края.',
      17: ideas.mirror,
      25: ideas.torch,
      30: 'Луч узкий. Нажатие в темноте лишь сдвинет его.',
      32: 'Зеркало в темноте. Удачи!',
      33: ideas.turn,
      37: 'Как медленно! Запомните и взгляните снова.',
      39: 'Держите фонарик на месте и наблюдайте.',
    },
  },
};
