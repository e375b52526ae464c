import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameRequest } from '../../logic/catalogue/route';
import { IconButton } from '../controls/Button';
import { fullscreenButton } from '../controls/fullscreen';
import { SoundButton } from '../controls/header';
import { accent } from '../core/accent';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { showHelp } from '../dialogs/Help';
import { showRankings } from '../dialogs/Rankings';
import { showSettings } from '../dialogs/Settings';
import { Card } from './Card';
import { DailyBar } from './DailyBar';
import { NewVersion } from './NewVersion';
import { readMenu, type MenuModel } from './readMenu';

export type Launch = (game: GameInfo, request?: Partial<GameRequest>) => void;

/** A dialog can change what the cards say, and midnight can pass while the tab is hidden. */
function useFresh(first: MenuModel): MenuModel {
  const ui = useUi();
  const [model, setModel] = useState(first);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const refresh = (): void => {
      if (!ui.dialogs.top) void readMenu(ui).then(setModel);
    };
    ui.dialogs.onChange.add(refresh, signal);
    document.addEventListener('visibilitychange', refresh, { signal });
    return () => mounted.abort();
  }, []);
  return model;
}

/** A card for each game. */
export function Menu({ first, launch }: { first: MenuModel; launch: Launch }): VNode {
  const ui = useUi();
  const { text, singleGame } = ui;
  const { cards, daily } = useFresh(first);
  const fullscreen = fullscreenButton(ui);
  return (
    <main
      class={singleGame ? 'menu single' : 'menu'}
      style={{ '--games': cards.length, ...(singleGame && accent(singleGame.tone)) }}
    >
      <div class="header">
        {singleGame ? (
          <h1 class="logo">{aboutOf(singleGame, ui).title}</h1>
        ) : (
          <h1 class="logo" translate={false}>
            Pent<b>arcade</b>
          </h1>
        )}
        <NewVersion />
        <div class="tools">
          <IconButton icon="trophy" label={text.rankings.title} run={() => void showRankings(ui)} />
          <SoundButton />
          <IconButton icon="settings" label={text.settings.title} run={() => showSettings(ui)} />
          <IconButton icon="help" label={text.howToPlay} run={() => showHelp(ui)} />
          {fullscreen && <IconButton class="fullscreen" {...fullscreen} />}
        </div>
      </div>
      {cards.map((card) => (
        <Card {...card} play={(mode) => launch(card.game, { mode })} />
      ))}
      {!singleGame && <DailyBar status={daily} play={(game, date) => launch(game, { daily: date })} />}
    </main>
  );
}
