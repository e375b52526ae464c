import { plural } from '../grammar/mk';
import type { DailyWords } from './en';

export const mk: DailyWords = {
  about: 'Пет игри, исти за сите. Се брои само првиот обид, а една игра дневно ти ја чува серијата.',
  aboutArchive: 'Ден од архивата. Ѕвездите се чуваат, но денот не се брои во серијата.',
  aboutOld: 'Овој ден е од пред почетокот на архивата.',
  hardness: ['лесно', 'лесно', 'средно', 'средно', 'потешко', 'тешко', 'најтешко'],
  played: 'Одиграно',
  notPlayed: 'Неодиграно',
  playedLate: 'Одиграно подоцна',
  playedOnTheDay: 'Одиграно истиот ден',
  withHelp: 'со помош',
  unfinished: 'Незавршени',
  share: 'Сподели',
  today: 'Денес',
  verdicts: {
    perfect: 'Совршен ден!',
    great: 'Каков ден!',
    good: 'Добра игра!',
    done: 'Сите пет се одиграни',
    blank: 'Тежок ден',
  },
  nextIn: 'Нова петка за',
  calendar: 'Календар',
  pickDay: 'Избери изминат ден за да го одиграш.',
  earlierMonth: 'Претходен месец',
  laterMonth: 'Следен месец',
  daysPlayed: (days) => plural(days, { one: '# одигран ден', other: '# одиграни дена' }),
  number: (day) => `бр. ${day}`,
  months: 'Јануари Февруари Март Април Мај Јуни Јули Август Септември Октомври Ноември Декември'.split(' '),
  weekdays: 'понеделник вторник среда четврток петок сабота недела'.split(' '),
  shortWeekdays: 'пон вто сре чет пет саб нед'.split(' '),
};
