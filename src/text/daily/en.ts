import { plural } from '../grammar/en';

export const en = {
  about:
    'Five games, the same for everyone. Only the first attempt counts, and one game a day keeps your streak.',
  aboutArchive: 'A day from the archive. Games played late earn stars, but do not count for your streak.',
  aboutOld: 'This day is from before the archive begins.',
  /** From Monday to Sunday. */
  hardness: ['gentle', 'gentle', 'middling', 'middling', 'tricky', 'hard', 'hardest'],
  played: 'Played',
  notPlayed: 'Not played',
  playedLate: 'Played late',
  playedOnTheDay: 'Played on the day',
  withHelp: 'with help',
  unfinished: 'Unfinished',
  share: 'Share',
  today: 'Today',
  verdicts: {
    perfect: 'A perfect day!',
    great: 'What a day!',
    good: 'Well played!',
    done: 'All five played',
    blank: 'A tough day',
  },
  nextIn: 'Next five in',
  calendar: 'Calendar',
  pickDay: 'Pick any past day to play it.',
  earlierMonth: 'Previous month',
  laterMonth: 'Next month',
  daysPlayed: (days: number): string => plural(days, { one: '# day played', other: '# days played' }),
  number: (day: number): string => `No. ${day}`,
  months: 'January February March April May June July August September October November December'.split(' '),
  weekdays: 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' '),
  shortWeekdays: 'Mon Tue Wed Thu Fri Sat Sun'.split(' '),
};

export type DailyWords = typeof en;
