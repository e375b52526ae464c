import type { ComponentChildren, VNode } from 'preact';
import { classes } from '../core/classes';
import './tabletop.css';

interface TabletopProps {
  rows: number;
  columns: number;
  /** In place of the shapes. `layers` is a CSS list of images. */
  picture?: { layers: string; name: string; note: string | undefined };
  children: ComponentChildren;
}

/** A set-up's form, beside the toy as it will be. */
export function Tabletop({ rows, columns, picture, children }: TabletopProps): VNode {
  return (
    <div class={classes('tabletop', picture && 'with-picture')}>
      <div class="preview" aria-hidden="true">
        <div class="toy" style={{ '--columns': columns, '--rows': rows, '--picture': picture?.layers }}>
          {Array.from({ length: rows * columns - 1 }, (_, index) => (
            <i style={{ '--column': index % columns, '--row': Math.floor(index / columns) }} />
          ))}
        </div>
        {picture && (
          <p class="caption">
            {picture.name}
            {picture.note && <small>{picture.note}</small>}
          </p>
        )}
      </div>
      <div class="form">{children}</div>
    </div>
  );
}
