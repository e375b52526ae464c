import type { VNode } from 'preact';
import { hardness, isOpenDay } from '../../logic/daily/day';
import { MOST_STARS } from '../../logic/journey/stars';
import { nextChallenge, type DailyResult } from '../../logic/records/dailyLog';
import { Button, Knob } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { Window } from '../controls/Window';
import { accent } from '../core/accent';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { Dialog } from '../dialogs/Dialog';
import { StarRow } from '../journey/StarRow';
import { Streak } from '../menu/DailyBar';
import { DayTotal } from '../menu/DayDots';
import type { DayModel } from './DayModel';
import { dayName, useWords } from './words';
import './day.css';

const OTHER_DAYS_SHOWN = 5;

function Earned({ stars }: DailyResult): VNode {
  const { text } = useUi();
  const words = useWords();
  if (stars === undefined) return <>{words.played}</>;
  return (
    <span role="img" aria-label={text.journey.starsOf(stars, MOST_STARS)}>
      <StarRow earned={stars} />
    </span>
  );
}

function Challenge(props: DayModel & { game: GameInfo; date: string }): VNode {
  const ui = useUi();
  const { text } = ui;
  const words = useWords();
  const { status, today, unfinished, play, game, date } = props;
  const result = date === status.date ? status.results[game.id] : undefined;
  const isBegun = unfinished.some((each) => each.date === date && each.game === game.id);
  const notes = [
    date !== status.date && text.format.date(date),
    result?.late && words.playedLate,
    result?.helped && words.withHelp,
  ].filter(Boolean);
  const name = (
    <>
      <Window game={game} />
      <strong>
        {aboutOf(game, ui).title}
        {notes.length > 0 && <small>{` ${notes.join(', ')}`}</small>}
      </strong>
    </>
  );
  return result || !(isBegun || isOpenDay(date, today)) ? (
    <p class="row" style={accent(game.tone)}>
      {name}
      {result ? <Earned {...result} /> : words.notPlayed}
    </p>
  ) : (
    <button class="row" style={accent(game.tone)} onClick={() => play(game, date)}>
      {name}
      <span class={isBegun ? undefined : 'unseen'}>{isBegun ? text.continue : text.play}</span>
      <Icon name="play" />
    </button>
  );
}

/** A day that has games left to play, and the games of other days that are unfinished. */
export function DayList(model: DayModel): VNode {
  const { text, games, locale } = useUi();
  const words = useWords();
  const { status, today, unfinished } = model;
  const { date, results } = status;
  const others = unfinished.filter((each) => each.date !== date).slice(-OTHER_DAYS_SHOWN);
  const next = isOpenDay(date, today) && nextChallenge(games, status);
  const isBegun = Object.keys(results).length > 0;
  const weekday = hardness(date);
  return (
    <Dialog title={dayName(locale, date)}>
      <p class="dated">
        <b>{`${words.weekdays[weekday]}, ${text.format.date(date)}`}</b>
        {next && <span class="hardness">{` ${words.hardness[weekday]}`}</span>}
        <span class="so-far">
          <DayTotal results={results} />
          {date === today && <Streak days={status.streak} />}
        </span>
      </p>
      <div class="rows">
        {games.map((game) => (
          <Challenge {...model} game={game} date={date} />
        ))}
        <p class="quiet about">{date >= today ? words.about : next ? words.aboutArchive : words.aboutOld}</p>
      </div>
      <div class="actions">
        <Knob label={words.calendar} icon="calendar" run={model.openCalendar} />
        {next && (
          <Button
            label={isBegun ? text.daily.playNext : text.play}
            icon="play"
            main
            run={() => model.play(next, date)}
          />
        )}
        {isBegun && <Knob label={words.share} icon="share" run={model.share} />}
      </div>
      {date === today && others.length > 0 && (
        <div class="rows">
          <h3>{words.unfinished}</h3>
          {others.map((other) =>
            games.map(
              (game) => game.id === other.game && <Challenge {...model} game={game} date={other.date} />,
            ),
          )}
        </div>
      )}
    </Dialog>
  );
}
