import { useState } from 'preact/hooks';
import type { NumberRange } from '../../logic/core/parameters';
import { useUi } from '../core/mount';
import type { SetUpModel } from './SetUpScreen';

/** More than any set-up accepts. A longer text, pasted by mistake, does not replace the one that is kept. */
const LONGEST = 100_000;

type State<Value> = [Value, (value: Value) => void];

/** Like `useState`, for a choice that the set-up will open with the next time. */
export function useChoice({ game, remembered }: SetUpModel, name: string, usual: string): State<string> {
  const { records } = useUi();
  const [value, setValue] = useState(remembered[name] ?? usual);
  const choose = (chosen: string): void => {
    setValue(chosen);
    if (chosen.length <= LONGEST) void records.keepChoice(game, name, chosen);
  };
  return [value, choose];
}

export function useNumberChoice(setUp: SetUpModel, name: string, range: NumberRange): State<number> {
  const [text, choose] = useChoice(setUp, name, String(range.usual));
  // It can come from a backup.
  const fits = /^\d+$/.test(text) && Number(text) >= range.least && Number(text) <= range.most;
  return [fits ? Number(text) : range.usual, (value) => choose(String(value))];
}
