import { readBackup, writeBackup } from '../../logic/backup/backupFile';
import { writeSpreadsheet, type Cell } from '../../logic/backup/spreadsheet';
import { collectBackup, importBackup, type ImportReport } from '../../logic/backup/transfer';
import { TICKS_PER_SECOND } from '../../logic/Countdown';
import { Problem } from '../../logic/Problem';
import { explain } from '../../text/explain';
import { button, fileButton } from '../controls';
import { el } from '../dom';
import { modeName, wordsOf } from '../GameInfo';
import type { Ui } from '../Ui';
import { ask } from './ask';

/** Long enough for a browser that first asks where to put the file. */
const DOWNLOAD_MILLISECONDS = 60_000;

function download(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

async function exportAll({ records, games, calendar }: Ui): Promise<void> {
  const content = writeBackup(await collectBackup(records.store, games));
  download(`pentarcade-backup-${calendar.today()}.json`, 'application/json', content);
}

/** As 2025-03-09 18:05 on the player's clock, which every locale reads the same way. */
function dateTime(time: number): Cell {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return { dateTime: Number.isNaN(+local) ? '' : local.toISOString().slice(0, 16).replace('T', ' ') };
}

async function exportRankings({
  records,
  games,
  calendar,
  locale: { text },
  preferences,
}: Ui): Promise<void> {
  const { outcome, score, milliseconds, detail, date } = text.backup.columns;
  const rows: Cell[][] = [
    [text.game, text.mode, text.rankings.place, text.name, outcome, score, milliseconds, detail, date],
  ];
  for (const game of games) {
    const words = wordsOf(game, text, preferences.now);
    for (const { id, order } of game.modes) {
      const results = order ? (await records.rankings(game.id, id, order)).results : [];
      for (const [index, result] of results.entries())
        rows.push([
          words.title,
          modeName(words, id),
          index + 1,
          result.name || text.player,
          text.backup.outcomes[result.outcome],
          result.score,
          Math.round((result.ticks * 1000) / TICKS_PER_SECOND),
          result.detail ?? '',
          dateTime(result.endedAt),
        ]);
    }
  }
  // Where the decimal mark is a comma, Excel splits at semicolons.
  const halves = text.format.number(0.5) + (0.5).toLocaleString();
  const content = writeSpreadsheet(rows, halves.includes(',') ? ';' : ',');
  download(`pentarcade-rankings-${calendar.today()}.csv`, 'text/csv', content);
}

/** Says what came in, and lets the player decide each clash of two unfinished games. */
function showReport(ui: Ui, report: ImportReport): void {
  const { locale, games, preferences, records } = ui;
  ui.dialogs.open({
    kind: 'imported',
    render: ({ close, refresh }) => {
      const { text } = locale;
      const words = text.backup;
      const offer = (clash: ImportReport['clashes'][number]): HTMLElement => {
        const { game, save } = clash;
        const info = games.find(({ id }) => id === game);
        const title = info ? wordsOf(info, text, preferences.now).title : game;
        const replace = async (): Promise<void> => {
          if (!(await ask(ui, ({ backup, discard }) => ({ ...discard, ...backup.replace })))) return;
          await records.keepSave(game, save);
          report.clashes = report.clashes.filter((other) => other !== clash);
          report.saves++;
          refresh();
        };
        const note = save.daily && text.format.date(save.daily);
        return button({ label: title, note, icon: 'restart', run: () => void replace() });
      };
      return {
        title: words.imported,
        body: [
          el('p', { role: 'status' }, words.added(report.results, report.saves)),
          report.unknown > 0 && el('p', {}, words.unknown(report.unknown)),
          !report.stored && el('p', { role: 'alert' }, words.notStored),
          report.clashes.length > 0 && el('p', {}, words.clashes),
          report.clashes.length > 0 && el('div.stack', {}, ...report.clashes.map(offer)),
          el('div.actions', {}, button({ label: text.toMenu, main: true, run: close })),
        ],
      };
    },
  });
}

async function importFile(ui: Ui, file: File): Promise<void> {
  const { games, records, preferences, dialogs } = ui;
  try {
    const report = await importBackup(await readBackup(file, games), records.store, preferences, games);
    // The menu reads its records again when the last dialog closes.
    if (dialogs.isOpen('settings')) dialogs.closeAll();
    showReport(ui, report);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    await ask(ui, (text) => ({
      title: text.backup.refused,
      message: explain(text, error as Problem),
      yes: text.back,
    }));
  }
}

export function showBackup(ui: Ui): void {
  ui.dialogs.open({
    kind: 'backup',
    render: () => {
      const words = ui.locale.text.backup;
      const buttons = [
        button({ label: words.exportAll, icon: 'share', main: true, run: () => void exportAll(ui) }),
        button({ label: words.exportRankings, icon: 'trophy', run: () => void exportRankings(ui) }),
        fileButton(words.import, '.json,application/json', (file) => void importFile(ui, file)),
      ];
      return { title: words.title, body: [el('p', {}, words.about), el('div.stack', {}, ...buttons)] };
    },
  });
}
