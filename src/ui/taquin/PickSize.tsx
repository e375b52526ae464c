import type { VNode } from 'preact';
import { CUSTOM_RANGES } from '../../logic/taquin/Taquin';
import type { TaquinWords } from '../../text/taquin/en';
import { NumberField } from '../controls/fields';
import { useUi } from '../core/mount';
import { SetUpActions, type SetUpProps } from '../screens/SetUpScreen';
import { useNumberChoice } from '../screens/useChoice';
import { Tabletop } from './Tabletop';

/** More than this is as good as a full shuffle, and would make the slider coarse. */
const MOST_SHUFFLE_MOVES = 200;

/** The set-up of a custom board. */
export function PickSize(props: SetUpProps<TaquinWords>): VNode {
  const { words, start, quit } = props;
  const format = useUi().text.format.number;
  const [rows, setRows] = useNumberChoice(props, 'rows', CUSTOM_RANGES.rows);
  const [columns, setColumns] = useNumberChoice(props, 'columns', CUSTOM_RANGES.columns);
  const [shuffle, setShuffle] = useNumberChoice(props, 'shuffle', CUSTOM_RANGES.shuffle);
  const play = (): void => start({ rows: String(rows), columns: String(columns), shuffle: String(shuffle) });
  return (
    <Tabletop rows={rows} columns={columns}>
      <NumberField label={words.rows} {...CUSTOM_RANGES.rows} value={rows} set={setRows} format={format} />
      <NumberField
        label={words.columns}
        {...CUSTOM_RANGES.columns}
        value={columns}
        set={setColumns}
        format={format}
      />
      <NumberField
        label={words.shuffleMoves}
        {...CUSTOM_RANGES.shuffle}
        most={MOST_SHUFFLE_MOVES}
        value={shuffle}
        set={setShuffle}
        format={format}
      />
      <SetUpActions quit={quit} play={play} />
    </Tabletop>
  );
}
