import type { Page } from 'playwright-core';
import type { Snapshot } from '../../../src/app/Snapshot';
import type { Cue } from './Clip';

/** Gives a page a take's cues, as real keys and a real mouse. A screenshot has no cursor. */
export class Hand {
  private done = 0;

  constructor(
    private readonly page: Page,
    private readonly screen: Snapshot,
    private readonly cues: readonly Cue[],
  ) {}

  dueBy(tick: number): Cue[] {
    return this.cues.slice(this.done).filter(({ time }) => time <= tick);
  }

  async perform(cue: Cue): Promise<void> {
    const { keyboard, mouse } = this.page;
    this.done++;
    if ('key' in cue) return keyboard.press(cue.key);
    const { x, y } = cue.place(this.screen);
    await mouse.move(x, y);
    if (cue.button === 'down' || cue.button === 'click') await mouse.down();
    if (cue.button === 'up' || cue.button === 'click') await mouse.up();
  }

  /** On the way between two places, which a torch and a traced word show. */
  async glide(tick: number): Promise<void> {
    const [last, next] = [this.cues[this.done - 1], this.cues[this.done]];
    if (!last || !next || 'key' in last || 'key' in next) return;
    const [from, to] = [last.place(this.screen), next.place(this.screen)];
    const part = (1 - Math.cos((Math.PI * (tick - last.time)) / (next.time - last.time))) / 2;
    await this.page.mouse.move(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part);
  }
}
