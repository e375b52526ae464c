import type { Browser, BrowserContext } from 'playwright-core';
import type { Build } from './builds';
import { harness, type GameId, type Host, type Player } from './harness';

export interface Options {
  games: readonly GameId[];
  runs: number;
  entries: number;
  slowdown: number;
  seconds: number;
}

/** One build on its host, played on a phone's screen. */
export class Rig {
  constructor(
    private readonly browser: Browser,
    readonly host: Host,
  ) {}

  /** Lends out a page in a new profile, with nothing cached. A fault on the page voids the measurement. */
  async withPlayer<Value>(
    prepare: (context: BrowserContext) => Promise<unknown>,
    use: (player: Player) => Promise<Value>,
  ): Promise<Value> {
    const context = await this.browser.newContext({
      serviceWorkers: 'block',
      locale: 'en-GB',
      ...harness.PHONE,
    });
    try {
      await prepare(context);
      const player = new harness.Player(await context.newPage(), this.host.address, true);
      const value = await use(player);
      if (player.faults.length > 0) throw new Error(player.faults.join('\n'));
      return value;
    } finally {
      await context.close();
    }
  }
}

export type Rigs = Record<Build, Rig>;

export async function onBoth<Value>(
  rigs: Rigs,
  measure: (rig: Rig) => Promise<Value>,
): Promise<Record<Build, Value>> {
  return { ours: await measure(rigs.ours), release1: await measure(rigs.release1) };
}

export async function slowDown({ page }: Player, rate: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
}
