import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../logic/records/Rankings';
import type { KeptReplays } from '../../logic/records/replays';
import { Button, Knob } from '../controls/Button';
import { Choices } from '../controls/fields';
import { Icon } from '../controls/Icon';
import { accent } from '../core/accent';
import { aboutOf, featuredGame, modeName, modeOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import type { OwnOrEveryoneProps } from '../leaderboards/OwnOrEveryoneProps';
import { Dialog } from './Dialog';
import { GameTabs } from './GameTabs';
import { KeptKnobs } from './KeptKnobs';
import { RankingsTable } from './RankingsTable';

const BEST_SHOWN = 10;

interface OneGame {
  game: GameInfo;
  mode?: string;
  /** The id of a result to point out. */
  marked?: string;
}

interface Page {
  game: GameInfo;
  mode: string;
  results: readonly Result[];
  kept: KeptReplays;
  all?: boolean;
}

/** For a mode that is not ranked, the game's first. */
async function readPage(ui: Ui, game: GameInfo, wanted = modeOf(game, ui.preferences.now)): Promise<Page> {
  const { id: mode } = game.modes.find(({ id, order }) => order && id === wanted) ?? game.modes[0];
  const { results = [] } = (await ui.records.rankings(game, mode)) ?? {};
  return { game, mode, results, kept: await ui.records.keptReplays(game) };
}

interface RankingsProps {
  first: Page;
  only: OneGame | undefined;
  Switch: FunctionComponent<OwnOrEveryoneProps> | undefined;
}

function Rankings({ first, only, Switch }: RankingsProps): VNode {
  const ui = useUi();
  const { text } = ui;
  const [page, setPage] = useState(first);
  const { game, mode, results, kept, all = false } = page;
  const about = aboutOf(game, ui);
  const modes = game.modes.filter(({ order }) => order).map(({ id }) => ({ id, name: modeName(about, id) }));
  const own = (
    <>
      {results.length > 0 ? (
        <RankingsTable
          key={`${game.id} ${mode}`}
          game={game}
          mode={mode}
          results={results}
          marked={only?.marked}
          shows={(index) => all || index < BEST_SHOWN}
        />
      ) : (
        <p class="empty">
          <Icon name="trophy" />
          {text.rankings.empty}
        </p>
      )}
      {results.length > BEST_SHOWN && (
        <Button
          label={all ? text.rankings.showBest : text.rankings.showAll(results.length)}
          run={() => setPage({ ...page, all: !all })}
        />
      )}
      <KeptKnobs game={game} kept={kept} best={results[0]?.id} />
    </>
  );
  return (
    <Dialog title={(only && about.rankings) ?? text.rankings.title}>
      {!only && <GameTabs chosen={game} choose={(chosen) => void readPage(ui, chosen).then(setPage)} />}
      <div class="page" style={accent(game.tone)}>
        <Choices
          label={text.mode}
          options={modes}
          chosen={mode}
          choose={(id) => void readPage(ui, game, id).then(setPage)}
        />
        {Switch ? <Switch game={game} mode={mode} best={results[0]} own={own} /> : own}
      </div>
    </Dialog>
  );
}

/** The rankings of one game or, from the menu, of any, starting with the last one played. */
export async function showRankings(ui: Ui, only?: OneGame): Promise<void> {
  const isStillHere = ui.dialogs.keepPlace();
  const first = await readPage(
    ui,
    only?.game ?? featuredGame(ui.games, ui.preferences.now, 0, ui.locale.language),
    only?.mode,
  );
  const Switch = (await ui.loadLeaderboards?.())?.OwnOrEveryone;
  if (isStillHere()) void ui.dialogs.open('rankings', <Rankings first={first} only={only} Switch={Switch} />);
}

export function RankingsButton(only: OneGame): VNode {
  const ui = useUi();
  const label = aboutOf(only.game, ui).rankings ?? ui.text.rankings.title;
  return <Knob label={label} icon="trophy" run={() => void showRankings(ui, only)} />;
}
