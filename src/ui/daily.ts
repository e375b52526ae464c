import { streak, type DailyResult } from '../logic/daily';
import { accented, button, plainButton } from './controls';
import { share } from './dialogs/share';
import { el } from './dom';
import { wordsOf, type GameInfo } from './GameInfo';
import { icon } from './icons';
import type { Launch } from './Menu';
import { headline } from './resultText';
import type { Ui } from './Ui';

export interface DailyStatus {
  date: string;
  streak: number;
  results: Partial<Record<string, DailyResult>>;
  unfinished: { date: string; game: string }[];
}

const EARLIER_SHOWN = 5;

export async function readDaily({ records, calendar }: Ui): Promise<DailyStatus> {
  const log = await records.dailyLog();
  const date = calendar.today();
  const unfinished = await records.unfinishedDailies();
  return { date, streak: streak(log, calendar.now()), results: log[date] ?? {}, unfinished };
}

export function nextChallenge({ games }: Ui, { results }: DailyStatus): GameInfo | undefined {
  return games.find(({ id }) => !results[id]);
}

function resultLine({ locale: { text } }: Ui, game: GameInfo, result: DailyResult): string {
  const figure = headline(text, game, game.dailyMode, result);
  return result.helped ? text.daily.withHelp(figure) : figure;
}

/** Figures only, so that it spoils nothing. */
export function shareDaily(ui: Ui, status: DailyStatus): void {
  const { text } = ui.locale;
  const lines = ui.games.map((game) => {
    const result = status.results[game.id];
    const { title } = wordsOf(game, text, ui.preferences.now);
    return result
      ? `${result.outcome === 'won' ? '✅' : '❌'} ${title}: ${resultLine(ui, game, result)}`
      : `⬜ ${title}`;
  });
  const heading = `Pentarcade · ${text.daily.title} · ${text.format.date(status.date)}`;
  const ending = [`🔥 ${text.daily.streak(status.streak)}`, ui.address];
  void share(ui, [heading, ...lines, ...ending].filter(Boolean).join('\n'));
}

function showDaily(ui: Ui, status: DailyStatus, launch: Launch): void {
  const row = (game: GameInfo, date: string): HTMLElement => {
    const { text } = ui.locale;
    const { title } = wordsOf(game, text, ui.preferences.now);
    const result = date === status.date ? status.results[game.id] : undefined;
    const begun = status.unfinished.some((each) => each.date === date && each.game === game.id);
    const name = el(
      'strong',
      {},
      title,
      date !== status.date && el('small', {}, ` ${text.format.date(date)}`),
    );
    const play = (): void => launch(game, { daily: begun ? date : ui.calendar.today() });
    const element = result
      ? el('p.row', {}, name, resultLine(ui, game, result), icon(result.outcome === 'won' ? 'check' : 'flag'))
      : plainButton('row', play, name, begun ? text.continue : text.play, icon('play'));
    return accented(element, game.tone);
  };
  const earlier = status.unfinished.filter(({ date }) => date !== status.date).slice(-EARLIER_SHOWN);
  ui.dialogs.open({
    kind: 'daily',
    render: () => {
      const { text } = ui.locale;
      const played = Object.keys(status.results).length > 0;
      return {
        title: text.daily.title,
        body: [
          el('p.quiet', {}, `${text.format.date(status.date)}. ${text.daily.about}`),
          status.streak > 0 && el('p.streak', {}, icon('flame'), text.daily.streak(status.streak)),
          el(
            'div.rows',
            {},
            ...ui.games.map((game) => row(game, status.date)),
            ...earlier.flatMap(({ game, date }) =>
              ui.games.filter(({ id }) => id === game).map((info) => row(info, date)),
            ),
          ),
          played &&
            button({ label: text.daily.share, icon: 'share', main: true, run: () => shareDaily(ui, status) }),
        ],
      };
    },
  });
}

export function dailyBar(ui: Ui, status: DailyStatus, launch: Launch): HTMLElement {
  const { text } = ui.locale;
  const next = nextChallenge(ui, status);
  const dots = ui.games.map(({ id, tone }) =>
    accented(status.results[id] ? el('i.done', {}, icon('check')) : el('i'), tone),
  );
  const done = ui.games.filter(({ id }) => status.results[id]).length;
  return el(
    'section.daily-bar',
    { 'aria-label': text.daily.title },
    plainButton(
      'summary',
      () => showDaily(ui, status, launch),
      el('strong', {}, text.daily.title),
      el('span.tagline', {}, text.daily.tagline),
      status.streak > 0 && el('span.streak', {}, icon('flame'), text.daily.streak(status.streak)),
      el('span.dots', { role: 'img', 'aria-label': text.daily.done(done, ui.games.length) }, ...dots),
    ),
    next
      ? button({
          label: text.daily.playNext,
          icon: 'calendar',
          // Midnight may have passed since the menu was drawn.
          run: () => launch(next, { daily: ui.calendar.today() }),
        })
      : button({ label: text.daily.share, icon: 'share', run: () => shareDaily(ui, status) }),
  );
}
