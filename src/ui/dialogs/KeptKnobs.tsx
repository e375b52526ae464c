import type { VNode } from 'preact';
import { OWN_BEST, type KeptReplays } from '../../logic/records/replays';
import { Knob } from '../controls/Button';
import type { GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';

interface KeptKnobsProps {
  game: GameInfo;
  kept: KeptReplays;
  /** The id of the result in first place. */
  best?: string | undefined;
}

/** The ways to a game's kept replays, as far as there are any. */
export function KeptKnobs({ game, kept, best = '' }: KeptKnobsProps): VNode | null {
  const { text, router } = useUi();
  const last = kept.last?.id;
  if (!last && !kept.has(best)) return null;
  return (
    <div class="extras">
      {kept.has(best) && (
        <>
          <Knob label={text.kept.watchBest} icon="eye" run={() => router.go({ game, watch: best })} />
          <Knob
            label={text.kept.raceBest}
            icon="flag"
            run={() => router.go({ game, race: OWN_BEST + best })}
          />
        </>
      )}
      {last && last !== best && (
        <Knob label={text.kept.watchLast} icon="play" run={() => router.go({ game, watch: last })} />
      )}
    </div>
  );
}
