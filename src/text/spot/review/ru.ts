import { counted, format } from '../../grammar/ru';
import type { SpotReviewWords } from './en';

const seconds = (count: number): string => `${format.number(count)}\u00a0с`;
const misses = counted('# промах', '# промаха', '# промахов');

export const ru: SpotReviewWords = {
  themes: {
    blank: 'Хорошо спрятались',
    hasty: 'Сначала присмотритесь',
    oneShort: 'Одно ускользнуло',
    unfinished: 'Нашлись не все',
    helped: 'Найдено по совету',
    stuck: 'Крепкий орешек',
    quick: 'Орлиный глаз',
    steady: 'Терпеливый поиск',
  },
  kinds: {
    gone: 'Что-то пропало',
    mirrored: 'Смотрит в другую сторону',
    swapped: 'Здесь другой предмет',
    resized: 'Другой размер',
    part: 'Отличается деталь',
    count: 'Другое количество',
    recoloured: 'Другой цвет',
  },
  run: counted('Пройдена # картинка', 'Пройдено # картинки', 'Пройдено # картинок'),
  found: 'найдено',
  none: 'Каждое отличие показано на обеих картинках.',
  wrongCost: (count, lost) => `${misses(count)}: минус ${seconds(lost)}.`,
  wrongShare: (wrong, all) => `Нажатий мимо: ${wrong} из ${all}.`,
  slowest: (number, took) => `На одну находку №\u00a0${number} ушло ${seconds(took)}.`,
  drought: (took) => `Последние ${seconds(took)} прошли без находок.`,
  pace: (each) => `В среднем ${seconds(each)} на находку.`,
  wrongTaps: (count) => (count === 0 ? 'Без промахов' : misses(count)),
  hints: counted('# совет', '# совета', '# советов'),
  missedTitle: 'Не найдено',
  findsTitle: 'По порядку',
  next: 'Дальше',
  find: (number, took) => `Находка ${number}: за ${seconds(took)}`,
  hint: 'Совет',
  hinted: 'Помог совет.',
  wrong: 'Промах',
  near: 'Почти! Отличие совсем рядом.',
  same: 'Здесь картинки одинаковы.',
  missed: (number, all) => (all > 1 ? `Не найдено: ${number} из ${all}` : 'Это не нашлось'),
  searching: (left) => `Осталось найти: ${left}`,
};
