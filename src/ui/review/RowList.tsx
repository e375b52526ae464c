import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Row } from './Report';
import type { TransportModel } from './ReviewModel';
import { Sign } from './Sign';

/** Rows that seek. The present one is kept in view. */
export function RowList({ rows, transport }: { rows: Row[]; transport: TransportModel }): VNode {
  const { axis, moment } = transport;
  const current = rows.some(({ isCurrent }) => isCurrent !== undefined)
    ? rows.findIndex(({ isCurrent }) => isCurrent)
    : rows.findLastIndex(({ at }) => axis.compare(at, moment) <= 0);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.children[current]?.scrollIntoView({ block: 'nearest' }), [current]);
  const press = ({ at, choose }: Row): void => {
    transport.seek(at);
    choose?.();
  };
  return (
    <ol ref={list} class="scroller moments">
      {rows.map((row, index) => (
        <li>
          <button aria-current={index === current || undefined} onClick={() => press(row)}>
            <Sign grade={row.grade} />
            <span>
              <b>{row.title}</b> {row.line && <small>{row.line}</small>}
            </span>{' '}
            {row.figure && <b>{row.figure}</b>}
          </button>
        </li>
      ))}
    </ol>
  );
}
