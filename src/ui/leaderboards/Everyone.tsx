import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { boardsOf } from '../../logic/leaderboards/boards';
import type { Result } from '../../logic/records/Rankings';
import type { Leaderboards, NoStandings, Standings } from '../../platform/host/Leaderboards';
import { atMost } from '../../platform/time/atMost';
import type { Strings } from '../../text/en';
import type { LeaderboardWords } from '../../text/leaderboards/en';
import { Button } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import type { GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { StandingsTable } from './StandingsTable';
import { useWords } from './useWords';

/** How long the list waits for the player's best to be on it. One that arrives later has it read again. */
const SENDING_MILLISECONDS = 2500;

interface EveryoneProps {
  boards: Leaderboards;
  game: GameInfo;
  mode: string;
  best: Result | undefined;
  /** Takes the focus from a button that is about to go. */
  keepFocus: () => void;
}

/** One at a time, so that the mode in view never waits behind them all. */
async function sendEveryBest({ games, records }: Ui, boards: Leaderboards): Promise<void> {
  for (const game of games)
    for (const { mode } of boardsOf(game)) await boards.send(game, mode, await records.best(game, mode));
}

/** All the host's players in one mode, or the reason why they cannot be shown. */
export function Everyone({ boards, game, mode, best, keepFocus }: EveryoneProps): VNode {
  const ui = useUi();
  const { text } = ui;
  const words = useWords();
  const [shown, setShown] = useState<Standings | NoStandings | 'loading'>('loading');

  async function load(): Promise<void> {
    setShown('loading');
    const sending = boards.send(game, mode, best).then(() => true);
    const isSent = await atMost(SENDING_MILLISECONDS, sending);
    const first = await boards.read(game, mode);
    setShown(first);
    if (!isSent && typeof first !== 'string' && (await sending)) setShown(await boards.read(game, mode));
  }
  useLayoutEffect(() => void load(), []);

  function reload(): void {
    keepFocus();
    void load();
  }

  async function signIn(): Promise<void> {
    if (!(await boards.signIn())) return;
    reload();
    await sendEveryBest(ui, boards);
  }

  const standings = typeof shown === 'string' ? undefined : shown;
  const hasRows = Boolean(standings?.entries.length);
  return (
    <div class={classes('page everyone', shown === 'loading' && 'awaited')}>
      {standings?.isGuest && <Button label={words.signIn} note={words.whySignIn} run={() => void signIn()} />}
      {/* One element for every state, so that a screen reader says each change. */}
      <p role="status" class={hasRows ? 'standing' : 'empty'}>
        {!hasRows && <Icon name={shown === 'busy' ? 'timer' : 'trophy'} />}
        {sentenceFor(shown, text, words)}
      </p>
      {(shown === 'failed' || shown === 'busy') && (
        <Button label={text.tryAgain} icon="restart" run={reload} />
      )}
      {standings && hasRows && <StandingsTable game={game} mode={mode} entries={standings.entries} />}
    </div>
  );
}

function sentenceFor(
  shown: Standings | NoStandings | 'loading',
  text: Strings,
  words: LeaderboardWords,
): string {
  if (typeof shown === 'string') return shown === 'loading' ? text.loading : words[shown];
  const { entries, isGuest, isOld } = shown;
  const own = entries.find(({ isPlayer }) => isPlayer);
  if (isOld) return words.old;
  if (entries.length === 0) return text.rankings.empty;
  if (own) return words.yourPlace(text.format.number(own.place));
  return isGuest ? '' : words.noPlace;
}
