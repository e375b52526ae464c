// Exact counts of what the page draws and holds, for idle.test.ts and the speed benchmark.
import { GAMES } from './games';
import { SPY_ON_AUDIO, SPY_ON_PHASER } from './spies';

/** Sound goes on being mixed for as long as its gain node is connected. */
const SPY_ON_MIXING = `{
  audio.connected = new Set();
  const { connect, disconnect } = AudioNode.prototype;
  GainNode.prototype.connect = function (...to) {
    audio.connected.add(this);
    return connect.apply(this, to);
  };
  GainNode.prototype.disconnect = function (...from) {
    audio.connected.delete(this);
    disconnect.apply(this, from);
  };
}`;

export const spyOnCounts = (context) =>
  context.addInitScript([SPY_ON_PHASER, SPY_ON_AUDIO, SPY_ON_MIXING].join('\n'));

/** Boards on which nothing moves between two moves. */
export const STILL_BOARDS = {
  anagram: { route: 'anagram?mode=relaxed&seed=a', key: 'Enter' },
  spot: { route: 'spot?mode=classic&seed=a', key: 'left' },
  trigame: { route: 'trigame?mode=endless&seed=a', key: 'left' },
  maze: { route: 'maze?mode=classic&seed=a', key: 'Shift' },
  taquin: { route: 'taquin?board=1,2,3,4,0,5,7,8,6', key: 'left' },
};

/**
 * The frames that Phaser draws in three seconds of an installed clock, plus any CSS animation without end.
 * An answer from a worker or from storage can come late and earn a frame, so the quietest of a few spans counts.
 */
export async function idleFrames({ page }, spans = 4) {
  await page.evaluate(`window.drawing ??= phaserGame.events.on('postrender', () => window.drawnFrames++), 0`);
  let fewest = Infinity;
  for (let span = 0; span < spans && fewest > 0; span++) {
    await page.evaluate('window.drawnFrames = 0');
    for (let step = 0; step < 12; step++) await page.clock.fastForward(250);
    const frames = await page.evaluate(`drawnFrames + document.getAnimations()
      .filter((each) => each.playState === 'running' && each.effect.getTiming().iterations === Infinity).length`);
    fewest = Math.min(fewest, frames);
  }
  return fewest;
}

/** Enters the games in turn, makes a sound in each and leaves by the HUD's own button. */
export async function enterAndLeave(player, entries) {
  const ids = Object.keys(GAMES);
  const keys = { anagram: 'Backspace', spot: 'h', trigame: 'left', maze: 'left', taquin: 'left' };
  for (let entry = 0; entry < entries; entry++) {
    const id = ids[entry % ids.length];
    await player.page.evaluate(`location.hash = '#/${id}?seed=a'`);
    await player.until((now) => now.game === id && now.areas);
    await player.page.evaluate('document.querySelector("dialog .main")?.click()');
    await player.sees('playing');
    await player.key(keys[id] ?? 'left');
    await player.page.evaluate('document.querySelector(".hud .lead button").click()');
    await player.sees('menu');
  }
}

/** Loads all that is loaded only once. The music is off, because the number of its notes in the air varies. */
export async function warmUp(player) {
  await player.open('', 'menu');
  await player.store({ settings: { version: 1, data: { music: false } } });
  await player.reload('menu');
  await enterAndLeave(player, Object.keys(GAMES).length);
}

/** What the page holds after a garbage collection, once its sounds have died away. */
export async function holdings(player) {
  await player.until(() => player.page.evaluate('audio.playing.size === 0'));
  const devtools = await player.page.context().newCDPSession(player.page);
  const idOf = async (expression) =>
    (await devtools.send('Runtime.evaluate', { expression })).result.objectId;
  const onPage = async (target) =>
    (await devtools.send('DOMDebugger.getEventListeners', { objectId: await idOf(target), depth: -1 }))
      .listeners.length;

  // The app's own Listeners are sets of functions. Finding every set collects the garbage too.
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: await idOf('Set.prototype'),
  });
  const { result } = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () {
      return this.flatMap((set) => [...set]).filter((each) => typeof each === 'function').length;
    }`,
  });

  const counts = {
    domListeners: (await onPage('window')) + (await onPage('document')),
    phaserListeners: await player.page.evaluate(`((game) =>
      [game.events, game.scale, game.textures, game.registry.events, game.renderer,
        ...game.scene.scenes.map((scene) => scene.events)]
      .flatMap((emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name))).length)(phaserGame)`),
    appListeners: result.value,
    textures: await player.page.evaluate('phaserGame.textures.getTextureKeys().length'),
    sounds: await player.page.evaluate('audio.connected.size'),
  };
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return { counts, heapBytes: usedSize + backingStorageSize + embedderHeapUsedSize };
}
