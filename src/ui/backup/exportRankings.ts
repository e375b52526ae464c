import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import { writeSpreadsheet, type Cell } from '../../logic/records/backup/spreadsheet';
import { saveFile } from '../../platform/files/saveFile';
import { aboutOf, modeName } from '../core/GameInfo';
import type { Ui } from '../core/Ui';

/** As 2025-03-09 18:05 on the player's clock, which every locale reads the same way. */
function dateTime(time: number): Cell {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return { dateTime: Number.isNaN(+local) ? '' : local.toISOString().slice(0, 16).replace('T', ' ') };
}

export async function exportRankings(ui: Ui): Promise<void> {
  const { text } = ui.locale;
  const { outcome, score, milliseconds, detail, date } = text.backup.columns;
  const rows: Cell[][] = [
    [text.game, text.mode, text.rankings.place, text.name, outcome, score, milliseconds, detail, date],
  ];
  for (const game of ui.games) {
    const about = aboutOf(game, ui);
    for (const { id } of game.modes) {
      const results = (await ui.records.rankings(game, id))?.results ?? [];
      for (const [index, result] of results.entries())
        rows.push([
          about.title,
          modeName(about, id),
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
  saveFile(`pentarcade-rankings-${ui.calendar.today()}.csv`, 'text/csv', content);
}
