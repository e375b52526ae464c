import type { ComponentChildren, VNode } from 'preact';
import type { Result } from '../../logic/records/Rankings';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';

interface RankingsTableProps {
  game: GameInfo;
  mode: string;
  results: readonly Result[];
  /** Whether the result at this index has a row. The marked one always has. */
  shows: (index: number) => boolean;
  /** A result's id. */
  marked?: string | undefined;
  /** Stands in for the marked result's name. */
  nameField?: VNode;
}

export function RankingsTable({ game, mode, results, shows, marked, nameField }: RankingsTableProps): VNode {
  const ui = useUi();
  const { text } = ui;
  const about = aboutOf(game, ui);
  const detailHeading = about.modes[mode]?.detail ?? about.detail;
  const headings = [text.rankings.place, text.name, about.score, detailHeading ?? text.time];
  const row = ({ id, name, score, ticks, detail }: Result, index: number): VNode | false =>
    (shows(index) || id === marked) && (
      <tr aria-current={id === marked ? 'true' : undefined}>
        <td>{text.format.number(index + 1)}</td>
        <td>
          {(id === marked && nameField) || <bdi>{name || text.player}</bdi>}
          {id === marked && !nameField && <mark>{text.rankings.new}</mark>}
        </td>
        <td>{text.format.number(score)}</td>
        <td>{detailHeading ? detail || '–' : ticks > 0 ? text.format.duration(ticks) : '–'}</td>
      </tr>
    );
  return (
    <Table label={about.rankings ?? text.rankings.title} headings={headings}>
      {results.map(row)}
    </Table>
  );
}

/** It takes the focus, so that keys and a gamepad can scroll it. */
export function Table({
  label,
  headings,
  children,
}: {
  label: string;
  headings: string[];
  children: ComponentChildren;
}): VNode {
  return (
    <div class="table" tabIndex={0} role="group" aria-label={label}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
