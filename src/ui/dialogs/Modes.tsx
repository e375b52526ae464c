import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../logic/helpers/at';
import { JOURNEY } from '../../logic/journey/levels';
import type { Result } from '../../logic/records/Rankings';
import { readJourney, type JourneyStatus } from '../../platform/storage/readJourney';
import { Knob } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { Window } from '../controls/Window';
import { classes } from '../core/classes';
import { aboutOf, modeName, modeOf, modeRows, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { JourneyProgress } from '../journey/JourneyProgress';
import { Best } from './Best';
import { Dialog } from './Dialog';
import { showHelp } from './Help';
import { LookField } from './LookField';
import { RankingsButton } from './Rankings';

interface ModesProps {
  game: GameInfo;
  bests: ReadonlyMap<string, Result | undefined>;
  journey: JourneyStatus | undefined;
  play: (request: { mode: string }) => void;
}

/** The mode last used is the main one, and so has the focus. */
function Mode({ game, bests, journey, play, id }: ModesProps & { id: string }): VNode {
  const ui = useUi();
  const about = aboutOf(game, ui);
  const best = bests.get(id);
  return (
    <button
      class={classes('row', id === modeOf(game, ui.settings) && !journey?.leads && 'main')}
      data-mode={id}
      onClick={() => play({ mode: id })}
    >
      <strong>
        {modeName(about, id)}
        <small>{` ${about.modes[id]?.about ?? ''}`}</small>
        {best && <Best game={game} mode={id} result={best} />}
      </strong>
      <Icon name="play" />
    </button>
  );
}

function JourneyRow({ journey, play }: ModesProps): VNode | undefined {
  const words = useUi().text.journey;
  return (
    journey && (
      <button
        class={classes('row', journey.leads && 'main')}
        data-mode={JOURNEY}
        onClick={() => play({ mode: JOURNEY })}
      >
        <strong>
          {words.title}
          <small>{` ${words.about}`}</small>
          {journey.journey.passed > 0 && <JourneyProgress {...journey} />}
        </strong>
        <Icon name="map" />
      </button>
    )
  );
}

function Modes(props: ModesProps): VNode {
  const { game } = props;
  const ui = useUi();
  const { text } = ui;
  const about = aboutOf(game, ui);
  const { leading, more } = modeRows(game);
  const [showsMore, setShowsMore] = useState(more.includes(modeOf(game, ui.settings)));
  const groupName = about.modeGroup ?? text.mode;
  const row = (ids: readonly string[]): VNode =>
    ids.length === 1 ? (
      <Mode {...props} id={at(ids, 0)} />
    ) : (
      <div class="group" role="group" aria-label={groupName}>
        <h3>{groupName}</h3>
        {ids.map((id) => (
          <Mode {...props} id={id} />
        ))}
      </div>
    );
  return (
    <Dialog title={about.title} tone={game.tone}>
      <Window game={game} />
      <div class="rows">
        <JourneyRow {...props} />
        {leading.map(row)}
        {more.length > 0 && (
          <button class="more" aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
            {text.modes.more}
            <Icon name="chevron" />
          </button>
        )}
        {showsMore && more.map((id) => <Mode {...props} id={id} />)}
      </div>
      <LookField game={game} />
      <div class="actions">
        <Knob label={text.howToPlay} icon="help" run={() => showHelp(ui, game)} />
        <RankingsButton game={game} />
      </div>
    </Dialog>
  );
}

/** A game's modes. Choosing one plays it. */
export async function showModes(ui: Ui, game: GameInfo, play: ModesProps['play']): Promise<void> {
  const isStillHere = ui.dialogs.keepPlace();
  const bests = await Promise.all(
    game.modes.map(async ({ id }) => [id, await ui.records.best(game, id)] as const),
  );
  const journey = game.hasJourney && (await readJourney(ui, game));
  if (isStillHere())
    void ui.dialogs.open('modes', <Modes game={game} bests={new Map(bests)} journey={journey} play={play} />);
}
