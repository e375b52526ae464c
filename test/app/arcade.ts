// The real flow, rules, records and languages, with fakes in place of the screens, the scenes and the clock.
import { expect } from 'chai';
import { setMaxListeners } from 'node:events';
import { connectDialogs, connectPause } from '../../src/app/connect';
import { CurrentScreen } from '../../src/app/CurrentScreen';
import { GameFlow } from '../../src/app/GameFlow';
import { GameOpener } from '../../src/app/GameOpener';
import { Pause } from '../../src/logic/core/Pause';
import { Problem } from '../../src/logic/core/Problem';
import { Random } from '../../src/logic/core/Random';
import { formatRoute } from '../../src/logic/catalogue/route';
import { Listeners } from '../../src/logic/helpers/Listeners';
import { onAbort } from '../../src/logic/helpers/signals';
import { HostLink } from '../../src/platform/host/HostLink';
import { Presses } from '../../src/platform/input/Presses';
import { Locale } from '../../src/platform/language/Locale';
import { Calendar } from '../../src/platform/time/Calendar';
import { en } from '../../src/text/en';
import { reviewWords } from '../../src/text/review';
import { Dialogs } from '../../src/ui/core/Dialogs';
import { fakeRaceScreens } from './raceScreens';
import { KITS } from '../kits';
import { fakeBrowser } from '../platform/storage/fakeBrowser';

// Node takes more than ten listeners on one signal for a leak, and a play has more.
setMaxListeners(20);

export const FINALE_MILLISECONDS = 1000;
const nothing = () => undefined;

/** The modes that have a set-up, and what a player chooses there. */
const SET_UPS = {
  anagram: (mode) => (mode === 'hunt' ? undefined : { rack: 'CATERINGS' }),
  spot: () => ({ category: 'nature' }),
  maze: (mode) => ({ practice: { speed: '50' }, custom: KITS.maze.setUps.custom })[mode],
  taquin: (mode) =>
    ({ custom: { rows: '2', columns: '3', shuffle: '9' }, picture: { size: '3', picture: 'farm' } })[mode],
};

/** The action `move` carries a move of the game's own. */
const fakeScene = (controls) => ({
  controls,
  secretWhenPaused: true,
  board: { areas: [] },
  hudModel: () => ({
    stats: [],
    buttons: [
      { label: 'Hint', letter: 'H', run: () => controls.takeHint() },
      { label: 'Undo', letter: 'U', run: () => controls.undo() },
      { label: 'New Game', letter: 'N', run: () => controls.playAgain() },
    ],
  }),
  act: ({ type, move }) => type === 'move' && (controls.play(move), true),
  screenName: () => `${controls.session.rules.round} ${controls.session.rules.submitted}`,
  onDrawn: new Listeners(),
  react: nothing,
  showUndo: nothing,
  showJump: nothing,
  showMood: nothing,
  get celebrates() {
    return controls.session.rules.outcome === 'won';
  },
  finale: () => FINALE_MILLISECONDS,
  summary: () => ({ title: 'Over', line: '' }),
});

async function importApp(path) {
  await import(`../../src/app/${path}`);
  // Under mocha, `import()` makes a second copy of each module, whose Problems the flow must still know.
  const copy = await import('../../src/logic/core/Problem');
  if (copy.Problem !== Problem) Object.setPrototypeOf(copy.Problem.prototype, Problem.prototype);
}

class FakeClock {
  time = 0;
  frames = new Listeners();
  now = () => this.time;
  eachFrame = (listener, signal) => this.frames.add(listener, signal);
  wait(milliseconds, signal) {
    const due = this.time + milliseconds;
    return new Promise((resolve) => this.frames.add((now) => now >= due && resolve(), signal));
  }
}

/** One tab. Each of its actions resolves once the flow has done all that it can. */
class Tab {
  /** What is on the screen. */
  shown = {};
  /** What the host has been told. */
  heard = [];
  /** By name, each of these runs before that step, and can throw or hold it up. */
  before = {};
  /** What a screen reader would find. */
  spoken = [];
  scenesRunning = 0;
  /** Real imports under way, which take more than a turn of the event loop. */
  importing = new Set();

  constructor(
    browser,
    { hash = '', date = '2027-01-05T12:00:00+00:00', only, hostState, opensDealt = Boolean(only), framed },
  ) {
    const { shown } = this;
    const storage = browser.tab();
    const [pause, dialogs, locale] = [
      new Pause(framed),
      new Dialogs(),
      new Locale(Object.values(KITS), async () => undefined),
    ];
    const show = (name, value, signal) => {
      shown[name] = value;
      onAbort(signal, () => delete shown[name]);
    };
    for (const method of ['use', 'useWords']) {
      const real = locale[method].bind(locale);
      locale[method] = (...values) => {
        const work = real(...values).finally(() => this.importing.delete(work));
        this.importing.add(work);
        return work;
      };
    }
    const games = Object.values(KITS)
      .filter(({ id }) => !only || id === only)
      .map((kit) => this.manifestOf(kit));
    this.host = {
      state: { ...(!only && { linkTo: async (route) => `https://example.test/${route}` }), ...hostState },
      onChange: new Listeners(),
      tell: (news) => this.heard.push(news),
      takeBreak: async () => this.before.advert?.(),
    };
    const router = {
      hash,
      onChange: new Listeners(),
      onBackFromDialog: new Listeners(),
      setDialogs: nothing,
      rewrite: (route) => (router.hash = formatRoute({ ...route, language: router.language })),
      open: (opened) => router.onChange.tell((router.hash = opened)),
      go: (route) => router.onChange.tell(router.rewrite(route)),
    };
    Object.assign(this, { browser, storage, date, pause, dialogs, router, clock: new FakeClock() });
    this.presses = new Presses(this.clock);
    const speak = (message) => this.spoken.push(message);
    const services = {
      current: new CurrentScreen(),
      presses: this.presses,
      host: this.host,
      ...{ games, pause, dialogs, locale, router, opensDealt, clock: this.clock, browserLanguages: ['en'] },
      ...{ records: storage.records, preferences: storage.preferences, singleGame: only && games[0] },
      calendar: Object.assign(new Calendar(), {
        now: () => ({ time: Date.parse(this.date), offset: Number(this.date.slice(-6, -3)) * 60 }),
      }),
      hostLink: new HostLink(
        this.host,
        pause,
        games.map(({ id }) => id),
      ),
      menuScene: {
        startGame: async (scene, signal) => {
          await this.before.board?.();
          signal.throwIfAborted();
          this.scenesRunning++;
          onAbort(signal, () => this.scenesRunning--);
          show('scene', scene, signal);
        },
      },
      screens: {
        showMenu: async (launch, signal) => (await this.before.menu?.(), show('menu', launch, signal)),
        showWorld: (game, signal) => show('world', game.id, signal),
        showMap: async (model, signal) => show('map', model, signal),
        showDay: async (date) => void dialogs.open('daily', date),
        showSetUp: (choices, model, signal) =>
          new Promise((resolve) =>
            show('setUp', { ...model, start: () => (delete shown.setUp, resolve(choices)) }, signal),
          ),
        loadReview: async () => {
          await this.imported('review/watchReplay');
          return { words: reviewWords, panel: (model) => model, trialResults: (model) => model };
        },
        showPause: (model) => dialogs.open('pause', model),
        showResults: (model) => dialogs.open('results', model),
        loadRace: () => fakeRaceScreens(this, locale),
        async ask(question) {
          const asked = { ...question(locale.text) };
          await dialogs.open('ask', asked);
          return asked.agreed === true;
        },
      },
      hud: {
        show: (frame, model) => (shown.hud = { ...frame, ...model }),
        hide: () => delete shown.hud,
        focusBoard: nothing,
      },
      loading: { show: () => (shown.loading = true), hide: () => delete shown.loading },
      input: { sendTo: ({ act }, signal) => show('input', act, signal) },
      stage: {
        wake: nothing,
        drawThisFrame: nothing,
        abandonFrame: nothing,
        onRestored: new Listeners(),
      },
      sound: { play: nothing, bakeAhead: nothing, setWorld: nothing, setSilenced: nothing },
      notices: {
        announce: speak,
        announceTime: speak,
        clear: () => (this.spoken = []),
        warn: nothing,
        clearToast: nothing,
      },
    };
    connectPause(services);
    connectDialogs(services);
    this.services = services;
    const opener = new GameOpener(Object.assign(services, { playScreens: services.screens }));
    // It would fetch files, and take the steps that a test is waiting to hold up.
    opener.warmUp = nothing;
    this.flow = new GameFlow(services, async () => (await this.before.engine?.(), opener));
  }

  manifestOf(kit) {
    const load = () => ({
      definition: kit.definition,
      contentFor: async (deal) => (await this.before.content?.(), kit.contentFor(deal)),
      late: this.before.late,
      createScene: fakeScene,
      loadReviewer: async () => this.before.reviewer?.(),
      setUpFor: (mode) => SET_UPS[kit.id]?.(mode),
    });
    return { ...kit, code: async () => (await this.before.code?.(), { load }) };
  }

  /** The flow imports this part of `app` at the same time, and `settled` has to wait for that. */
  imported(path) {
    const work = importApp(path).finally(() => this.importing.delete(work));
    this.importing.add(work);
    return work;
  }

  get now() {
    return this.services.current.snapshot();
  }

  get session() {
    return this.shown.scene.controls.session;
  }

  /** The top dialog's model, which must be of this kind. */
  dialog(kind) {
    expect(this.dialogs.top?.kind).to.equal(kind);
    return this.dialogs.top.content;
  }

  async settled() {
    do {
      await Promise.allSettled(this.importing);
      await new Promise(setImmediate);
    } while (this.importing.size > 0);
    return this.now;
  }

  do(action) {
    action();
    return this.settled();
  }

  start = () => this.do(() => this.flow.start());
  open = (route) => this.do(() => this.router.onChange.tell((this.router.hash = `#/${route}`)));
  send = (action) => this.do(() => this.shown.input(action));
  move = (move) => this.send({ type: 'move', move });
  press = (label) => this.do(() => this.shown.hud.buttons.find((button) => button.label === label).run());
  closeDialog = () => this.do(() => this.dialogs.top.close());
  /** One frame, after this long without any. */
  stall = (milliseconds) => this.do(() => this.clock.frames.tell((this.clock.time += milliseconds)));

  wait(milliseconds) {
    return this.do(() => {
      for (let left = milliseconds; left > 0; left -= 500)
        this.clock.frames.tell((this.clock.time += Math.min(left, 500)));
    });
  }

  /** Presses one of the results' buttons. */
  goOn(label) {
    return this.do(
      this.dialog('results')
        .nextSteps(en)
        .find((button) => button.label === label).run,
    );
  }

  answer(label) {
    const asked = this.dialog('ask');
    expect(label).to.be.oneOf([asked.yes, asked.no]);
    asked.agreed = label === asked.yes;
    return this.closeDialog();
  }

  /** Another page load in the same browser, with this one's address and date. */
  reload() {
    return openTab({ browser: this.browser, hash: this.router.hash, date: this.date });
  }
}

export async function openTab({ records, browser = fakeBrowser(records), before = {}, ...options } = {}) {
  // Seeds and ids are the same in every run.
  const random = (browser.random ??= Random.stream('flow', 'ids'));
  crypto.getRandomValues = (bytes) => bytes.map(() => random.below(256));
  const tab = Object.assign(new Tab(browser, options), { before });
  await tab.start();
  return tab;
}
