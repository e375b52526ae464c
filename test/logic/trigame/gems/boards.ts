import { Gems } from '../../../../src/logic/trigame/gems/Gems';
import { Grid } from '../../../../src/logic/trigame/Grid';

export const deal = (seed = 'abc', parameters = {}) =>
  new Gems(Gems.deal({ mode: 'gems', seed, parameters }));

/** A game from its rows, separated by slashes. Rows left out are empty, and the first sets the side. */
export function open(text, changes = {}) {
  const cells = text.split(/[ /]+/);
  const side = text.split(' / ')[0].split(' ').length;
  const shapes = Array.from({ length: side * side }, (_, cell) =>
    cells[cell] === '.' ? undefined : cells[cell],
  );
  const { state } = deal();
  return new Gems({ ...state, grid: { ...state.grid, ...Grid.of(shapes) }, ...changes });
}
