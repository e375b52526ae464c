/** A number must be whole, since the decimal mark differs from locale to locale. */
export type Cell = string | number | { dateTime: string };

/** What a spreadsheet would take for a formula, a number or a date, even between quotes. */
const NOT_PLAIN_TEXT = /^\s*[=+\-@＝＋－＠\d.,($€£#]/;

function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  if (typeof cell === 'object') return cell.dateTime;
  const line = cell.replace(/\p{Cc}/gu, ' ');
  return `"${NOT_PLAIN_TEXT.test(line) ? "'" : ''}${line.replaceAll('"', '""')}"`;
}

/**
 * CSV as UTF-16 with tabs. Excel splits any other CSV at the locale's own separator, which is a comma
 * in English and a semicolon in Macedonian, Czech and French.
 */
export function writeSpreadsheet(rows: readonly (readonly Cell[])[]): ArrayBuffer {
  const text = `\ufeff${rows.map((row) => `${row.map(formatCell).join('\t')}\r\n`).join('')}`;
  const bytes = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) bytes.setUint16(index * 2, text.charCodeAt(index), true);
  return bytes.buffer;
}
