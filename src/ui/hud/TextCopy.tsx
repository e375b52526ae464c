import type { VNode } from 'preact';
import type { TextCell } from './HudModel';

/** The board as a table, for screen readers. Its buttons are out of the Tab key's way: a keyboard has the arrows. */
export function TextCopy({ caption, rows }: { caption: string; rows: TextCell[][] }): VNode {
  const cell = ({ label, run }: TextCell): VNode => (
    <td>
      {run ? (
        <button class="cell" tabIndex={-1} onClick={() => run()}>
          {label}
        </button>
      ) : (
        <span>{label}</span>
      )}
    </td>
  );
  return (
    <div class="unseen">
      <table>
        <caption>{caption}</caption>
        <tbody>
          {rows.map((row) => (
            <tr>{row.map(cell)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
