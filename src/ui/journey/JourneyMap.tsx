import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { levelRequest } from '../../logic/catalogue/route';
import { CHAPTERS, LEVELS } from '../../logic/journey/levels';
import { MOST_STARS } from '../../logic/journey/stars';
import type { KeptReplays } from '../../logic/records/replays';
import { readJourney, type JourneyStatus } from '../../platform/storage/readJourney';
import { Button, IconButton, Knob } from '../controls/Button';
import { SoundButton } from '../controls/header';
import { accent } from '../core/accent';
import { aboutOf } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { useFresh } from '../core/useFresh';
import { showModes } from '../dialogs/Modes';
import { PORTRAIT } from '../hud/layouts';
import { BestGames } from './BestGames';
import { Chapter } from './Chapter';
import type { MapModel } from './MapModel';
import { StarRow } from './StarRow';
import type { FrameShape } from './trails';
import { useDragToScroll } from './useDragToScroll';
import './map.css';
import './stops.css';

const shapeNow = (): FrameShape => (PORTRAIT.matches ? 'tall' : 'wide');

export function JourneyMap({
  game,
  scenery,
  knob,
  go,
  first,
  kept,
}: MapModel & { first: JourneyStatus; kept: KeptReplays }): VNode {
  const ui = useUi();
  const { text } = ui;
  const { journey, level } = useFresh(first, (now) => readJourney(now, game));
  const [shape, setShape] = useState(shapeNow);
  const land = useRef<HTMLDivElement>(null);
  useDragToScroll(land);
  useLayoutEffect(() => {
    land.current?.querySelector('.here')?.scrollIntoView({ block: 'center', inline: 'center' });
    const turn = (): void => setShape(shapeNow());
    PORTRAIT.addEventListener('change', turn);
    return () => PORTRAIT.removeEventListener('change', turn);
  }, [level, shape]);
  const play = (chosen: number): void => go(levelRequest(chosen));
  const showBestGames = (): void =>
    void ui.dialogs.open('best-games', <BestGames game={game} kept={kept} journey={journey} />);
  const stars = journey.starsIn();
  const here = level ?? LEVELS;
  return (
    <main class="map" style={accent(game.tone)}>
      <div class="header">
        <div class="lead">
          <IconButton icon="home" label={text.toMenu} run={() => go()} />
          <h1>{aboutOf(game, ui).title}</h1>
        </div>
        <div class="tools">
          <p class="tally" role="img" aria-label={text.journey.starsOf(stars, LEVELS * MOST_STARS)}>
            <StarRow earned={1} of={1} />
            {text.format.number(stars)}
          </p>
          {kept.last && <IconButton icon="eye" label={text.kept.title} run={showBestGames} />}
          <SoundButton />
        </div>
      </div>
      <div class="actions">
        {knob && <Knob {...knob(ui, go)} />}
        <Button label={text.journey.playLevel(here)} icon="play" main run={() => play(here)} />
        <Knob label={text.modes.title} icon="options" run={() => void showModes(ui, game, go)} />
      </div>
      <div ref={land} class="land">
        {Array.from({ length: CHAPTERS }, (_, chapter) => (
          <Chapter
            chapter={chapter}
            journey={journey}
            here={here}
            scenery={scenery}
            shape={shape}
            play={play}
          />
        ))}
      </div>
    </main>
  );
}
