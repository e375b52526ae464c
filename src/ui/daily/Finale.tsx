import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOST_STARS } from '../../logic/journey/stars';
import { isPlayedLate, starsOfDay, type DailyResult } from '../../logic/records/dailyLog';
import type { DailyWords } from '../../text/daily/en';
import { Button, Knob } from '../controls/Button';
import { accent } from '../core/accent';
import { classes } from '../core/classes';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { Dialog } from '../dialogs/Dialog';
import { StarRow } from '../journey/StarRow';
import { Streak } from '../menu/DailyBar';
import { DayTotal } from '../menu/DayDots';
import type { DayModel } from './DayModel';
import { Host } from './Host';
import { dayName, useWords } from './words';
import './finale.css';

function verdictOf(stars: number | undefined, all: number): keyof DailyWords['verdicts'] {
  if (stars === undefined) return 'done';
  if (stars === all) return 'perfect';
  return stars > all * 0.7 ? 'great' : stars > all / 3 ? 'good' : stars > 0 ? 'done' : 'blank';
}

/** A host, on a podium as high as the game's stars. */
function Podium({
  game,
  result,
  place,
}: {
  game: GameInfo;
  result: DailyResult | undefined;
  place: number;
}): VNode {
  const ui = useUi();
  const words = useWords();
  const stars = result?.stars;
  const earned = stars === undefined ? words.played : ui.text.journey.starsOf(stars, MOST_STARS);
  return (
    <div style={{ ...accent(game.tone), '--stars': stars ?? 0, '--place': place }}>
      <Host
        game={game}
        pose={stars === undefined ? 'rest' : stars > 1 ? 'won' : stars ? 'pleased' : 'lost'}
      />
      <span class="block" role="img" aria-label={`${aboutOf(game, ui).title}, ${earned}`}>
        {stars !== undefined && <StarRow earned={stars} of={Math.max(stars, 1)} />}
      </span>
    </div>
  );
}

function UntilTomorrow(): VNode {
  const { text, calendar } = useUi();
  const [left, setLeft] = useState(calendar.untilTomorrow());
  useEffect(() => {
    const timer = setInterval(() => setLeft(calendar.untilTomorrow()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor(left / 1000);
  return (
    <span role="timer">
      {`${useWords().nextIn} `}
      <b>{`${Math.floor(seconds / 3600)}:${text.format.clock(seconds % 3600).padStart(5, '0')}`}</b>
    </span>
  );
}

/** A day whose games are all played. */
export function Finale({ status, today, share, openCalendar, openToday }: DayModel): VNode {
  const { text, games, locale, sound } = useUi();
  const words = useWords();
  const { date, results } = status;
  const stars = starsOfDay(results);
  const isLate = isPlayedLate(results);
  useEffect(() => {
    if (stars) sound.play('record');
  }, []);
  return (
    <Dialog title={words.verdicts[verdictOf(stars, games.length * MOST_STARS)]}>
      <div class={classes('day-finale', !!stars && 'cheering')}>
        <DayTotal results={results} />
        <div class="podiums">
          {games.map((game, place) => (
            <Podium game={game} result={results[game.id]} place={place} />
          ))}
        </div>
      </div>
      <div class="afterwards">
        <p>
          <b>{dayName(locale, date)}</b>
          <span class="quiet">{` ${text.format.date(date)}`}</span>
        </p>
        {(isLate || date === today) && (
          <p class="facts">
            {isLate ? <span>{words.playedLate}</span> : <Streak days={status.streak} />}
            {date === today && <UntilTomorrow />}
          </p>
        )}
        <div class="actions">
          <Knob label={words.calendar} icon="calendar" run={openCalendar} />
          <Button label={words.share} icon="share" main run={share} />
          {date !== today && <Knob label={words.today} icon="play" run={openToday} />}
        </div>
      </div>
    </Dialog>
  );
}
