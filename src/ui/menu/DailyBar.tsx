import type { VNode } from 'preact';
import { nextChallenge, type DailyStatus } from '../../logic/records/dailyLog';
import { Knob } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { accent } from '../core/accent';
import { useUi } from '../core/mount';
import { shareButton, showDay, type PlayChallenge } from '../dialogs/Daily';

export function DailyBar({ status, play }: { status: DailyStatus; play: PlayChallenge }): VNode {
  const ui = useUi();
  const { text, games } = ui;
  const next = nextChallenge(games, status);
  const done = games.filter(({ id }) => status.results[id]);
  const progress = text.daily.done(done.length, games.length);
  return (
    <section class="daily-bar" aria-label={text.daily.title}>
      <button class="summary" onClick={() => void showDay(ui, play)}>
        <b class="leaf" aria-hidden="true">
          {Number(status.date.slice(-2))}
        </b>
        <strong>{text.daily.title}</strong>
        {done.length === 0 && <span class="tagline">{text.daily.tagline}</span>}
        <span class="progress" aria-hidden="true">
          {progress}
        </span>
        {status.streak > 0 && (
          <span class="streak">
            <Icon name="flame" />
            {text.daily.streak(status.streak)}
          </span>
        )}
        <span class="dots" role="img" aria-label={progress}>
          {games.map((game) => (
            <i class={done.includes(game) ? 'done' : undefined} style={accent(game.tone)}>
              <Icon name={done.includes(game) ? 'check' : (game.icon ?? 'star')} />
            </i>
          ))}
        </span>
      </button>
      {next ? (
        <Knob label={text.daily.playNext} icon="play" run={() => play(next, ui.calendar.today())} />
      ) : (
        <Knob {...shareButton(ui, status)} />
      )}
    </section>
  );
}
