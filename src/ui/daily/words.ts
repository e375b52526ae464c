import { dayNumber } from '../../logic/daily/day';
import type { Locale } from '../../platform/language/Locale';
import { dailyWords } from '../../text/daily';
import type { DailyWords } from '../../text/daily/en';
import { useUi } from '../core/mount';

export const useWords = (): DailyWords => dailyWords[useUi().locale.language];

/** "Daily Five No. 33". A day before the first has no number. */
export function dayName({ text, language }: Pick<Locale, 'text' | 'language'>, date: string): string {
  const number = dayNumber(date);
  return number < 1 ? text.daily.title : `${text.daily.title} ${dailyWords[language].number(number)}`;
}
