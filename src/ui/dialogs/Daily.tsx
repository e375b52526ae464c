import type { VNode } from 'preact';
import type { DailyResult, DailyStatus } from '../../logic/records/dailyLog';
import type { UnfinishedChallenge } from '../../platform/storage/DailyRecords';
import { Button, type ButtonModel } from '../controls/Button';
import { Icon, type IconName } from '../controls/Icon';
import { Window } from '../controls/Window';
import { accent } from '../core/accent';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { useFresh } from '../core/useFresh';
import { Dialog } from './Dialog';
import { share } from './Share';

const EARLIER_SHOWN = 5;

export type PlayChallenge = (game: GameInfo, date: string) => void;

interface Day {
  status: DailyStatus;
  unfinished: UnfinishedChallenge[];
}

function resultLine({ locale: { text } }: Ui, game: GameInfo, result: DailyResult): string {
  const figure = headline(text, game, game.dailyMode, result);
  return result.helped ? text.daily.withHelp(figure) : figure;
}

/** Figures only, so that it spoils nothing. */
function textToShare(ui: Ui, status: DailyStatus): string {
  const { text } = ui.locale;
  const lines = ui.games.map((game) => {
    const result = status.results[game.id];
    const { title } = aboutOf(game, ui);
    return result
      ? `${result.outcome === 'won' ? '✅' : '❌'} ${title}: ${resultLine(ui, game, result)}`
      : `⬜ ${title}`;
  });
  const heading = `Pentarcade · ${text.daily.title} · ${text.format.date(status.date)}`;
  const ending = [`🔥 ${text.daily.streak(status.streak)}`, ui.address];
  return [heading, ...lines, ...ending].filter(Boolean).join('\n');
}

export const shareDaily = (ui: Ui, status: DailyStatus): void => void share(ui, textToShare(ui, status));

export function shareButton(ui: Ui, status: DailyStatus): ButtonModel & { icon: IconName } {
  return {
    label: ui.locale.text.daily.share,
    icon: 'share',
    run: () => shareDaily(ui, status),
  };
}

function Challenge(props: Day & { play: PlayChallenge; game: GameInfo; date: string }): VNode {
  const ui = useUi();
  const { text } = ui;
  const { status, unfinished, play, game, date } = props;
  const result = date === status.date ? status.results[game.id] : undefined;
  const begun = unfinished.some((each) => each.date === date && each.game === game.id);
  const name = (
    <>
      <Window game={game} />
      <strong>
        {aboutOf(game, ui).title}
        {date !== status.date && <small>{` ${text.format.date(date)}`}</small>}
        {result && <small>{` ${resultLine(ui, game, result)}`}</small>}
      </strong>
    </>
  );
  return result || (!begun && date !== ui.calendar.today()) ? (
    <p class="row" style={accent(game.tone)}>
      {name}
      {result ? <Icon name={result.outcome === 'won' ? 'check' : 'flag'} /> : '–'}
    </p>
  ) : (
    <button
      class="row"
      style={accent(game.tone)}
      onClick={() => play(game, begun ? date : ui.calendar.today())}
    >
      {name}
      {begun ? text.continue : text.play}
      <Icon name="play" />
    </button>
  );
}

function Daily({ first, read, play }: { first: Day; read: () => Promise<Day>; play: PlayChallenge }): VNode {
  const ui = useUi();
  const { text, games } = ui;
  const props = { ...useFresh(first, read), play };
  const { status, unfinished } = props;
  const earlier = unfinished.filter(({ date }) => date !== status.date).slice(-EARLIER_SHOWN);
  return (
    <Dialog title={text.daily.title}>
      <p class="quiet">{`${text.format.date(status.date)}. ${text.daily.about}`}</p>
      {status.streak > 0 && (
        <p class="streak">
          <Icon name="flame" />
          {text.daily.streak(status.streak)}
        </p>
      )}
      <div class="rows">
        {games.map((game) => (
          <Challenge {...props} game={game} date={status.date} />
        ))}
        {earlier.map(({ game: id, date }) =>
          games.map((game) => game.id === id && <Challenge {...props} game={game} date={date} />),
        )}
      </div>
      {Object.keys(status.results).length > 0 && <Button {...shareButton(ui, status)} main />}
    </Dialog>
  );
}

/** A day's challenges, and other days' that are unfinished. Without a date it shows today, even as that changes. */
export async function showDay(
  ui: Ui,
  play: PlayChallenge,
  date?: string,
  signal?: AbortSignal,
): Promise<void> {
  const { records, calendar, dialogs } = ui;
  const read = async (): Promise<Day> => ({
    status: await records.daily.status(calendar, date),
    unfinished: await records.daily.unfinished(),
  });
  const first = await read();
  if (!signal?.aborted && !dialogs.top)
    void dialogs.open('daily', <Daily first={first} read={read} play={play} />);
}
