/** A number must be whole, since the decimal mark differs from locale to locale. */
export type Cell = string | number | { dateTime: string };

/** What a spreadsheet would take for a formula, a number or a date, even between quotes. */
const NOT_PLAIN_TEXT = /^(?=\s*[=+\-@＝＋－＠\d.,($€£#])/;
/** A spreadsheet that expects the other separator splits inside the quotes, and would find a formula there. */
const FORMULA_AFTER_SEPARATOR = /(?<=[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;

function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  if (typeof cell === 'object') return cell.dateTime;
  const text = cell
    .replace(/\p{Cc}/gu, ' ')
    .replace(NOT_PLAIN_TEXT, "'")
    .replace(FORMULA_AFTER_SEPARATOR, "'");
  return `"${text.replaceAll('"', '""')}"`;
}

/** CSV with a byte-order mark, without which Excel does not take it for UTF-8. */
export function writeSpreadsheet(rows: readonly (readonly Cell[])[], separator: ',' | ';'): string {
  return `\ufeff${rows.map((row) => `${row.map(formatCell).join(separator)}\r\n`).join('')}`;
}
