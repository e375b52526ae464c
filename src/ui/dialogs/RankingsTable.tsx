import type { VNode } from 'preact';
import type { Result } from '../../logic/records/Rankings';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';

export const BEST_SHOWN = 10;

interface RankingsTableProps {
  game: GameInfo;
  results: readonly Result[];
  /** The id of a result to show wherever it stands. */
  marked?: string | undefined;
  limit?: number;
}

export function RankingsTable({ game, results, marked, limit = BEST_SHOWN }: RankingsTableProps): VNode {
  const ui = useUi();
  const { text } = ui;
  const about = aboutOf(game, ui);
  const headings = [text.rankings.place, text.name, about.score, about.detail ?? text.time];
  const row = ({ id, name, score, ticks, detail }: Result, index: number): VNode | false =>
    (index < limit || id === marked) && (
      <tr aria-current={id === marked ? 'true' : undefined}>
        <td>{text.format.number(index + 1)}</td>
        <td>
          <bdi>{name || text.player}</bdi>
          {id === marked && <mark>{text.rankings.new}</mark>}
        </td>
        <td>{text.format.number(score)}</td>
        <td>{about.detail ? detail : ticks > 0 ? text.format.duration(ticks) : '–'}</td>
      </tr>
    );
  return (
    <div class="table" tabIndex={0} role="group" aria-label={about.rankings ?? text.rankings.title}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{results.map(row)}</tbody>
      </table>
    </div>
  );
}
