import { formatRoute } from '../../logic/catalogue/route';
import { FIRST_DAY } from '../../logic/daily/day';
import { MOST_STARS } from '../../logic/journey/stars';
import { isPlayedLate, starsOfDay, type DailyStatus } from '../../logic/records/dailyLog';
import { addDays } from '../../logic/records/dates';
import { dailyWords } from '../../text/daily';
import { aboutOf } from '../core/GameInfo';
import type { Ui } from '../core/Ui';
import { dayName } from './words';

const [STAR, NO_STAR, NO_RESULT] = ['⭐', '▫️', '➖'];

/** Stars alone, so that it spoils nothing. */
export async function textToShare(ui: Ui, { date, results, streak }: DailyStatus): Promise<string> {
  const { locale, games, host, calendar } = ui;
  const { text } = locale;
  const words = dailyWords[locale.language];
  const [today, total, isLate] = [calendar.today(), starsOfDay(results), isPlayedLate(results)];
  const heading = [
    'Pentarcade',
    dayName(locale, date),
    date < FIRST_DAY && text.format.date(date),
    isLate && text.daily.archive,
    total !== undefined && `${total}/${games.length * MOST_STARS}`,
  ];
  const rows = games.map((game) => {
    const [{ title }, result] = [aboutOf(game, ui), results[game.id]];
    if (result?.stars === undefined)
      return `${NO_RESULT.repeat(MOST_STARS)} ${title} · ${result ? words.played : words.notPlayed}`;
    return `${STAR.repeat(result.stars)}${NO_STAR.repeat(MOST_STARS - result.stars)} ${title}`;
  });
  // The streak is today's, and says nothing of an older day.
  const hasStreak = streak > 0 && !isLate && date >= addDays(today, -1);
  const route = date < today && date >= FIRST_DAY ? formatRoute({ game: games[0], daily: date }) : '';
  return [
    heading.filter(Boolean).join(' · '),
    ...rows,
    hasStreak && `🔥 ${text.daily.streak(streak)}`,
    await host.state.linkTo?.(route),
  ]
    .filter(Boolean)
    .join('\n');
}
