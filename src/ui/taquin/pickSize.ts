import { CUSTOM_RANGES } from '../../logic/taquin/Taquin';
import { el, fill } from '../dom';
import { numberField } from '../numberField';
import { setUpActions } from '../setUpActions';
import type { SetUp } from '../SetUpScreen';
import './pickSize.css';

/** More than this is as good as a full shuffle, and would make the slider coarse. */
const MOST_SHUFFLE_MOVES = 200;

/** The set-up of a custom board. */
export const pickSize: SetUp = (context) => {
  const { rows, columns, shuffle } = CUSTOM_RANGES;
  const ranges = { rows, columns, shuffle: { ...shuffle, most: MOST_SHUFFLE_MOVES } };
  const chosen = { rows: rows.usual, columns: columns.usual, shuffle: shuffle.usual };
  const play = (): void =>
    context.start(Object.fromEntries(Object.entries(chosen).map(([name, value]) => [name, String(value)])));
  const preview = el('div.preview.tiles', { 'aria-hidden': 'true' });
  const drawPreview = (): void => {
    const tiles = chosen.rows * chosen.columns - 1;
    preview.style.setProperty('--columns', String(chosen.columns));
    fill(preview, ...Array.from({ length: tiles }, (_, index) => el('b', {}, String(index + 1))));
  };
  drawPreview();
  return () => {
    const { games, format } = context.ui.locale.text;
    const labels = {
      rows: games.taquin.rows,
      columns: games.taquin.columns,
      shuffle: games.taquin.shuffleMoves,
    };
    const fields = (['rows', 'columns', 'shuffle'] as const).map((name) =>
      numberField(labels[name], { ...ranges[name], value: chosen[name] }, format.number, (value) => {
        chosen[name] = value;
        drawPreview();
      }),
    );
    return [el('div.form', {}, preview, ...fields, setUpActions(context, play))];
  };
};
