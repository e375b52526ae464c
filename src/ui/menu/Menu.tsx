import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRequest } from '../../logic/catalogue/route';
import { IconButton } from '../controls/Button';
import { fullscreenButton } from '../controls/fullscreen';
import { SoundButton } from '../controls/header';
import { accent } from '../core/accent';
import { aboutOf, featuredGame, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { useFresh } from '../core/useFresh';
import { showHelp } from '../dialogs/Help';
import { showRankings } from '../dialogs/Rankings';
import { showSettings } from '../dialogs/Settings';
import { Card } from './Card';
import { DailyBar } from './DailyBar';
import { NewVersion } from './NewVersion';
import { OfferSlot } from './OfferSlot';
import { readMenu, type MenuModel } from './readMenu';

export type Launch = (game: GameInfo, request?: Partial<GameRequest>) => void;

interface MenuProps {
  first: MenuModel;
  launch: Launch;
  openDay: () => void;
}

/** An arch for each game. */
export function Menu({ first, launch, openDay }: MenuProps): VNode {
  const ui = useUi();
  const { text, singleGame } = ui;
  const { cards, daily } = useFresh(first, readMenu);
  // For a newcomer it is the arch in the middle of a row, or at the head of a column.
  const [place] = useState(innerWidth > innerHeight ? Math.floor((cards.length - 1) / 2) : 0);
  const featured = featuredGame(ui.games, ui.settings, place, ui.locale.language);
  const fullscreen = fullscreenButton(ui);
  return (
    <main class={singleGame ? 'menu single' : 'menu'} style={singleGame && accent(singleGame.tone)}>
      <div class="header">
        {singleGame ? (
          <h1 class="logo">{aboutOf(singleGame, ui).title}</h1>
        ) : (
          <h1 class="logo" translate={false}>
            Pent<b>arcade</b>
          </h1>
        )}
        <NewVersion />
        <OfferSlot place="menu" />
        <div class="tools">
          <IconButton icon="trophy" label={text.rankings.title} run={() => void showRankings(ui)} />
          <SoundButton />
          <IconButton icon="settings" label={text.settings.title} run={() => showSettings(ui)} />
          <IconButton class="guide" icon="help" label={text.howToPlay} run={() => showHelp(ui)} />
          {fullscreen && <IconButton class="fullscreen" {...fullscreen} />}
        </div>
      </div>
      <div class="arches">
        {cards.map((card, index) => (
          <Card
            {...card}
            index={index}
            featured={card.game === featured}
            launch={(request) => launch(card.game, request)}
          />
        ))}
      </div>
      {!singleGame && (
        <DailyBar status={daily} openDay={openDay} play={(game, date) => launch(game, { daily: date })} />
      )}
    </main>
  );
}
