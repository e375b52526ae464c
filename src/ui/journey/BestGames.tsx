import type { VNode } from 'preact';
import { ALL_LEVELS } from '../../logic/journey/levels';
import type { Journey } from '../../logic/journey/progress';
import { MOST_STARS } from '../../logic/journey/stars';
import { levelContest, OWN_BEST, type KeptReplays } from '../../logic/records/replays';
import { Button } from '../controls/Button';
import type { GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { Dialog } from '../dialogs/Dialog';
import { KeptKnobs } from '../dialogs/KeptKnobs';
import { StarRow } from './StarRow';
import './bestGames.css';

/** The last game, and each level's best, to watch or to race. The furthest level comes first. */
export function BestGames({
  game,
  kept,
  journey,
}: {
  game: GameInfo;
  kept: KeptReplays;
  journey: Journey;
}): VNode {
  const { text, router } = useUi();
  const row = (level: number): VNode | undefined => {
    const id = kept.bestOf(levelContest(level))?.id;
    if (!id) return undefined;
    const [name, stars] = [text.journey.level(level), journey.starsOf(level)];
    const named = (label: string): { label: string; fullLabel: string } => ({
      label,
      fullLabel: `${label}: ${name}`,
    });
    return (
      <li>
        <p>
          {name}
          <StarRow earned={stars} />
          <span class="unseen">{`, ${text.journey.starsOf(stars, MOST_STARS)}`}</span>
        </p>
        <Button {...named(text.kept.watch)} icon="eye" run={() => router.go({ game, watch: id })} />
        <Button {...named(text.kept.race)} icon="flag" run={() => router.go({ game, race: OWN_BEST + id })} />
      </li>
    );
  };
  return (
    <Dialog title={text.kept.title} tone={game.tone}>
      <KeptKnobs game={game} kept={kept} />
      <p class="quiet">{text.kept.about}</p>
      <ul>{ALL_LEVELS.toReversed().map(row)}</ul>
    </Dialog>
  );
}
