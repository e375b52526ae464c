import { format, plural } from '../../grammar/mk';
import type { SpotReviewWords } from './en';

const seconds = (count: number): string => `${format.number(count)}\u00a0сек.`;
const wrongTaps = (count: number): string => plural(count, { one: '# грешка', other: '# грешки' });

export const mk: SpotReviewWords = {
  themes: {
    blank: 'Добро се скрија',
    hasty: 'Прво погледни',
    oneShort: 'Една избега',
    unfinished: 'Неколку избегаа',
    helped: 'Со мала помош',
    stuck: 'Еден тврд орев',
    quick: 'Око соколово',
    steady: 'Трпеливо барање',
  },
  kinds: {
    gone: 'Нешто исчезнало',
    mirrored: 'Свртено е обратно',
    swapped: 'Таму има нешто друго',
    resized: 'Големината е друга',
    part: 'Еден детаљ е поинаков',
    count: 'Бројот е друг',
    recoloured: 'Бојата е друга',
  },
  run: (count) => plural(count, { one: '# решена слика', other: '# решени слики' }),
  found: 'најдени',
  none: 'Секоја разлика е прикажана од двете слики.',
  wrongCost: (count, lost) => `${wrongTaps(count)}: загуба од ${seconds(lost)}`,
  wrongShare: (wrong, all) => `Допири во празно: ${wrong} од ${all}.`,
  slowest: (number, took) => `Само за разлика ${number} отидоа ${seconds(took)}`,
  drought: (took) => `На крајот, ${seconds(took)} без ниедна разлика.`,
  pace: (each) => `Во просек ${seconds(each)} по разлика.`,
  wrongTaps: (count) => (count === 0 ? 'Без грешка' : wrongTaps(count)),
  hints: (count) => `Помош: ${count}`,
  missedTitle: 'Пропуштени',
  findsTitle: 'По ред',
  next: 'Следно',
  find: (number, took) => `Разлика ${number}, за ${seconds(took)}`,
  hint: 'Помош',
  hinted: 'Најдена со помош.',
  wrong: 'Погрешен допир',
  near: 'За малку: разликата е веднаш до него.',
  same: 'Тука двете слики се исти.',
  missed: (number, all) => (all > 1 ? `Пропуштена: ${number} од ${all}` : 'Единствената пропуштена'),
  searching: (left) => `Уште ${left} за наоѓање`,
};
