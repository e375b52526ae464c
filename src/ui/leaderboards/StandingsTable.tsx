import type { VNode } from 'preact';
import { orderOf } from '../../logic/catalogue/GameSpec';
import type { Entry } from '../../platform/host/Leaderboards';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';
import { Table } from '../dialogs/RankingsTable';
import { useWords } from './useWords';

interface StandingsTableProps {
  game: GameInfo;
  mode: string;
  entries: readonly Entry[];
}

export function StandingsTable({ game, mode, entries }: StandingsTableProps): VNode {
  const ui = useUi();
  const { text } = ui;
  const words = useWords();
  const isByScore = orderOf(game, mode) === 'score';
  const headings = [text.rankings.place, text.name, isByScore ? aboutOf(game, ui).score : text.time];
  const row = (entry: Entry, index: number): VNode => (
    <>
      {entry.place > (entries[index - 1]?.place ?? Infinity) + 1 && (
        <tr class="gap" aria-hidden="true">
          <td colSpan={headings.length} />
        </tr>
      )}
      <tr aria-current={entry.isPlayer ? 'true' : undefined}>
        <td>{text.format.number(entry.place)}</td>
        <td>
          <bdi class={entry.name ? undefined : 'nameless'}>{entry.name || words.hidden}</bdi>
          {entry.isPlayer && <mark>{words.you}</mark>}
        </td>
        <td>{isByScore ? text.format.number(entry.score) : headline(text, game, mode, entry)}</td>
      </tr>
    </>
  );
  return (
    <Table label={words.everyone} headings={headings}>
      {entries.map(row)}
    </Table>
  );
}
