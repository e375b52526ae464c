import type { Session } from '../logic/Session';
import type { GameScene } from '../scenes/GameScene';
import { showResults } from '../ui/dialogs/results';
import type { HudModel } from '../ui/HudModel';
import { fileResult } from './fileResult';
import { Results } from './Results';
import type { Services } from './Services';
import type { Visit } from './Visit';

/** The end of a game: files its result at once, lets the scene have its moment, and then shows the results. */
export class Finish {
  /** Set from the first time that the results open. */
  shownResults: Results | undefined;
  private readonly results: Promise<Results>;
  private readonly timer: number;
  private cancelled = false;

  constructor(
    private readonly services: Services,
    visit: Visit,
    scene: GameScene,
    session: Session,
  ) {
    const { title, line, detail } = scene.summary();
    this.results = fileResult(services, visit.game, session, detail).then(
      (filed) => new Results(services, visit, session.save, filed, () => scene.summary()),
    );
    services.notices.announce(`${title} ${line}`);
    this.timer = window.setTimeout(() => void this.showResults(), scene.finale());
  }

  cancel(): void {
    this.cancelled = true;
    clearTimeout(this.timer);
  }

  async showResults(): Promise<void> {
    const { dialogs, sound, notices } = this.services;
    clearTimeout(this.timer);
    const results = await this.results;
    if (this.cancelled || dialogs.isOpen('results')) return;
    if (results.isRecord && !this.shownResults) sound.play('record');
    this.shownResults = results;
    dialogs.closeAll();
    notices.clearToast();
    showResults(this.services, results);
  }

  /** During the last moment nothing moves under the player's thumb. Afterwards the HUD leads on. */
  adjustHud(model: HudModel): HudModel {
    if (!this.shownResults)
      return { ...model, buttons: model.buttons.map((button) => ({ ...button, disabled: true })) };
    const label = this.services.locale.text.results.title;
    const reopen = (): void => void this.showResults();
    const again = { ...this.shownResults.again(), main: true };
    return { ...model, pad: undefined, buttons: [{ label, icon: 'trophy', run: reopen }, again] };
  }
}
