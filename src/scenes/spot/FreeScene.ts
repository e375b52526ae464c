import type { SpotContent } from '../../logic/spot/definition';
import { POINTS_EACH, type Spot } from '../../logic/spot/Spot';
import type { HudButton } from '../../ui/hud/HudModel';
import type { SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import type { PictureOrder } from './PictureOrder';
import { SpotScene, type Studio } from './SpotScene';

/** One picture with five differences, in `classic`, `relaxed` and `expert`. */
export class FreeScene extends SpotScene {
  constructor(
    services: SceneServices,
    controls: PlayControls<Spot, SpotContent>,
    studio: Studio,
    private readonly order: PictureOrder,
  ) {
    super(services, controls, studio);
  }

  summary(): { title: string; line: string } {
    const { rules, words, text } = this;
    const title = rules.outcome === 'won' ? words.won : rules.state.gaveUp ? words.gaveUp : text.timeUp;
    const bonus = rules.bonus > 0 ? ` ${words.bonus(rules.bonus)}` : '';
    return { title, line: `${words.foundCount(rules.found, rules.total)}${bonus} ${this.albumLine()}` };
  }

  protected waysOut(): HudButton[] {
    return [this.giveUpButton(), ...this.restartButtons('next')];
  }

  protected gainOf(): string {
    return `+${POINTS_EACH}`;
  }

  protected following(): Promise<string> | undefined {
    return this.controls.isWatched ? undefined : this.order.noteSeen(this.rules.state.picture);
  }
}
