import type { VNode } from 'preact';
import { levelRequest, type GameRequest } from '../../logic/catalogue/route';
import { Button, Knob } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { Window } from '../controls/Window';
import { accent } from '../core/accent';
import { classes } from '../core/classes';
import { aboutOf } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { Best } from '../dialogs/Best';
import { showModes } from '../dialogs/Modes';
import { JourneyProgress } from '../journey/JourneyProgress';
import type { CardModel } from './readMenu';

interface CardProps extends CardModel {
  /** It is larger, and has the screen's one wide button. */
  featured: boolean;
  /** Its place in the menu. */
  index: number;
  launch: (request?: Partial<GameRequest>) => void;
}

/** A game's arch, on a plinth with its name. */
export function Card({ game, mode, saved, best, journey, featured, index, launch }: CardProps): VNode {
  const ui = useUi();
  const { text } = ui;
  const { title, tagline } = aboutOf(game, ui);
  const label = saved ? text.continue : text.play;
  const fullLabel = `${label}: ${title}`;
  const showsBest = best && (featured || !saved);
  // A new player's card says what the game is, and how to start it.
  const progress = journey && journey.journey.passed > 0 && <JourneyProgress {...journey} />;
  const play = (): void => launch(journey && levelRequest(journey.level));
  return (
    <section
      class={classes('card', featured && 'featured')}
      style={{ ...accent(game.tone), '--index': index }}
      data-game={game.id}
      aria-label={title}
    >
      <button class={classes('art', !featured && 'main')} onClick={() => play()}>
        <Window game={game} />
        <span class="unseen">{fullLabel}</span>
      </button>
      <div class="plinth">
        <h2>{title}</h2>
        {showsBest && <Best game={game} mode={mode} result={best} />}
        {progress}
        {!showsBest && !progress && !featured && (
          <span class="best" aria-hidden="true">
            <Icon name="play" />
            {label}
          </span>
        )}
        {featured && <p class="tagline">{tagline}</p>}
        {featured && <Button label={label} fullLabel={fullLabel} icon="play" main run={() => play()} />}
        <Knob
          icon="options"
          label={text.modes.title}
          fullLabel={text.modes.of(title)}
          run={() => void showModes(ui, game, launch)}
        />
      </div>
    </section>
  );
}
