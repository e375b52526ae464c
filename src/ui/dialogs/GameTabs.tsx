import type { VNode } from 'preact';
import { Window } from '../controls/Window';
import { accent } from '../core/accent';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';

/** The choice of game, for a dialog opened from the menu: each as its picture, and the chosen one by name. */
export function GameTabs({
  chosen,
  choose,
}: {
  chosen: GameInfo;
  choose: (game: GameInfo) => void;
}): VNode | null {
  const ui = useUi();
  if (ui.games.length === 1) return null;
  return (
    <div class="page" style={accent(chosen.tone)}>
      <div class="tabs" role="group" aria-label={ui.text.game}>
        {ui.games.map((game) => (
          <button
            class="tab"
            style={accent(game.tone)}
            aria-label={aboutOf(game, ui).title}
            aria-pressed={game === chosen}
            onClick={() => choose(game)}
          >
            <Window game={game} />
          </button>
        ))}
      </div>
      <h3>{aboutOf(chosen, ui).title}</h3>
    </div>
  );
}
