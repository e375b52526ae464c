import type { VNode } from 'preact';
import { nextChallenge, type DailyStatus } from '../../logic/records/dailyLog';
import { Button } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { accent } from '../core/accent';
import { useUi } from '../core/mount';
import { shareButton, showDay, type PlayChallenge } from '../dialogs/Daily';

export function DailyBar({ status, play }: { status: DailyStatus; play: PlayChallenge }): VNode {
  const ui = useUi();
  const { text, games } = ui;
  const next = nextChallenge(games, status);
  const done = games.filter(({ id }) => status.results[id]);
  return (
    <section class="daily-bar" aria-label={text.daily.title}>
      <button class="summary" onClick={() => void showDay(ui, play)}>
        <strong>{text.daily.title}</strong>
        <span class="tagline">{text.daily.tagline}</span>
        {status.streak > 0 && (
          <span class="streak">
            <Icon name="flame" />
            {text.daily.streak(status.streak)}
          </span>
        )}
        <span class="dots" role="img" aria-label={text.daily.done(done.length, games.length)}>
          {games.map((game) => (
            <i class={done.includes(game) ? 'done' : undefined} style={accent(game.tone)}>
              {done.includes(game) && <Icon name="check" />}
            </i>
          ))}
        </span>
      </button>
      {next ? (
        <Button label={text.daily.playNext} icon="calendar" run={() => play(next, ui.calendar.today())} />
      ) : (
        <Button {...shareButton(ui, status)} />
      )}
    </section>
  );
}
