import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import type { Taquin } from '../../logic/taquin/Taquin';
import { solvesOptimally } from '../../logic/taquin/tiles';
import type { Strings } from '../../text/en';
import type { TaquinWords } from '../../text/taquin/en';
import type { Stat } from '../../ui/hud/HudModel';
import type { PlayControls } from '../PlayControls';

/** What the paper tag says. `par` is undefined while it is being found, and too large a board has none. */
export function statsOf(
  { session, about }: PlayControls<Taquin>,
  par: number | undefined,
  text: Strings,
  words: TaquinWords,
): Stat[] {
  const { rules, save } = session;
  const fewest = rules.awaitsShuffle ? '–' : (par?.toString() ?? '…');
  const parStat: Stat = { name: 'par', label: words.par, icon: 'star', value: fewest };
  const seconds = Math.floor(save.ticks / TICKS_PER_SECOND);
  const moves: Stat = {
    name: 'moves',
    label: about.score,
    value: text.format.number(rules.score),
    big: true,
  };
  if (rules.state.level) return [moves, parStat];
  return [
    moves,
    ...(solvesOptimally(rules.state.columns, rules.rows) ? [parStat] : []),
    { name: 'time', label: text.time, icon: 'timer', value: text.format.clock(seconds), steady: true },
  ];
}
