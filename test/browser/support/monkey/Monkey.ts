import { Random } from '../../../../src/logic/core/Random';
import { KITS } from '../../../kits';
import { isSteered, solutionOf, WITH_JOURNEY } from '../levels';
import { ANTICS, LOCAL_ANTICS, resize } from './antics';
import { Hands } from './Hands';
import { Ledger } from './Ledger';
import { editMazes, mendMaze, OUTINGS } from './outings';
import { SKILLS } from './skills';

const PATIENCE_MILLISECONDS = 20_000;
/** Skilful steps. No game takes nearly so many, so one that is still going on is stuck. */
const STEPS_TO_AN_END = 150;
/** Where the monkey's skills may not be enough: in a maze of its own, or a puzzle that it has joined half way. */
const STEPS_TO_GIVE_UP = 12;
const TRAIL = 40;

const EVERY_ANTIC = Object.assign({}, ANTICS, ...Object.values(LOCAL_ANTICS));
const wheelOf = (antics) =>
  Object.entries(antics).flatMap(([name, [weight]]) => Array(Math.round(weight * 10)).fill(name));
const WHEEL = wheelOf(ANTICS);
const LOCAL_WHEELS = Object.fromEntries(
  Object.entries(LOCAL_ANTICS).map(([part, antics]) => [part, [...WHEEL, ...wheelOf(antics)]]),
);

/** Visits every game and mode in turn. In each it acts at random, often plays on to the end and past it, and goes home. */
export class Monkey {
  ledger = new Ledger();
  trail = [];
  done = 0;
  outings = 0;
  tallies = {
    actions: {},
    played: {},
    screens: {},
    languages: {},
    parts: { level: 0, review: 0, trial: 0, race: 0, editor: 0 },
    outings: {},
  };
  milliseconds = {};
  began = Date.now();

  /** `newTab` opens another in the same browser. */
  constructor(player, seed, newTab) {
    Object.assign(this, { player, newTab, page: player.page, random: Random.stream(seed, 'monkey') });
    // With a listener, a file chooser never opens.
    this.page.on('filechooser', () => undefined);
  }

  get coverage() {
    const endings = {};
    for (const { seen } of this.ledger.endings.values()) count(endings, seen);
    const seconds = Object.fromEntries(
      Object.entries(this.milliseconds).map(([name, spent]) => [name, (spent / 1000).toFixed(1)]),
    );
    const lines = Object.entries({ ...this.tallies, endings, seconds }).map(
      ([name, tally]) =>
        `${name}: ${Object.entries(tally)
          .sort()
          .map((pair) => pair.join(' '))
          .join(', ')}`,
    );
    const { size } = this.ledger.endings;
    const pace = ((1000 * this.done) / (Date.now() - this.began)).toFixed(1);
    const total = `${this.done} actions at ${pace} a second, ${size} endings, ${this.ledger.confirmed} in the rankings`;
    return [...lines, total].join('\n');
  }

  async run(actions) {
    await this.player.open('', 'menu');
    this.hands = new Hands(await this.page.context().newCDPSession(this.page));
    await this.look();
    const games = Object.entries(KITS);
    const firstMode = this.random.below(20);
    for (let visit = 0; this.done < actions; visit++) {
      const [id, { modes }] = games[visit % games.length];
      const round = Math.floor(visit / games.length);
      await this.economise(visit);
      if (id === 'maze' && round % 2 === 0) await editMazes(this);
      await this.act('enter', async () => {
        const today = await this.hands.evaluate('new Date(Date.now()).toLocaleDateString("sv")');
        const levels = WITH_JOURNEY.some((game) => game.id === id)
          ? ['mode=journey', `level=${1 + this.random.below(40)}`]
          : [];
        const ways = [...modes.map((mode) => `mode=${mode.id}`), `daily=${today}`, ...levels];
        await this.follow(`${id}?${ways[(firstMode + round + (visit % games.length)) % ways.length]}`);
      });
      await this.begin();
      await this.actAtRandom(this.random.below(30));
      if (round === 0 || this.random.below(3) > 0) await this.playToAnEnd();
      if (this.now.outcome) await this.goOnOuting();
      await this.actAtRandom(this.random.below(8));
      await this.goHome();
      await this.timed('audit', () => this.ledger.audit(this.player));
      await this.actAtRandom(this.random.below(5));
    }
    // A short run may have finished nothing that is ranked, and would then prove nothing of the rankings.
    for (let tries = 0; tries < 5 && this.ledger.confirmed === 0; tries++) {
      await this.goHome();
      await this.act('enter', () => this.follow('maze?mode=classic'));
      for (let step = 0; step < STEPS_TO_AN_END && !this.now.outcome; step++) await this.getOn();
      await this.ledger.audit(this.player);
    }
    await this.act('reload', () => this.reload());
    await this.ledger.audit(this.player);
  }

  /** With no GPU, drawing is much of the cost. So most visits begin in a small window, and with reduced motion. */
  async economise(visit) {
    await this.page.emulateMedia({ reducedMotion: visit % 4 === 1 ? 'no-preference' : 'reduce' });
    const { width, height } = this.page.viewportSize();
    if (width * height > 250_000 && visit % 3 > 0) await resize(this.page, 640, 360);
  }

  async begin() {
    for (let step = 0; step < 4 && this.now.screen !== 'playing'; step++) await this.getOn();
  }

  /** In turn, so that a short run has each kind. */
  async goOnOuting() {
    const outing = OUTINGS[this.outings % OUTINGS.length];
    if (!(await outing(this))) return;
    this.outings++;
    count(this.tallies.outings, outing.name);
  }

  /** Presses one of the front layer's controls that fit, and gives its label. */
  async press(selector) {
    const place = await this.aim(selector);
    if (place) await this.hands.click(place);
    return place?.label;
  }

  aim(selector) {
    return this.hands.evaluate(`monkey.aim(${JSON.stringify(selector)}, ${this.random.fraction()})`);
  }

  jump(play, calendar = play, frame = 480) {
    return this.hands.evaluate(`monkey.jump(${play}, ${calendar}, ${frame})`);
  }

  follow(route) {
    return this.hands.evaluate(`new Promise((resolve) => {
      if (location.hash === '#/${route}') resolve();
      addEventListener('hashchange', () => resolve(), { once: true });
      location.hash = '#/${route}';
    })`);
  }

  async reload() {
    await this.page.reload({ waitUntil: 'domcontentloaded' });
  }

  async openSettings() {
    if (this.now.screen === 'playing') await this.press('.hud .tools button:last-child');
    await this.press('.menu .tools button:nth-child(3), .pause .stack button:nth-child(5)');
  }

  /** Given a part, it stops on leaving that. */
  async actAtRandom(times, part = undefined) {
    for (let time = 0; time < times && (!part || this.now.part === part); time++) {
      const name = this.random.pick((!this.now.dialog && LOCAL_WHEELS[this.now.part]) || WHEEL);
      await this.act(name, () => EVERY_ANTIC[name][1](this));
    }
  }

  async playToAnEnd() {
    for (let step = 0; !this.now.outcome && !['menu', 'review'].includes(this.now.screen); step++) {
      if (step >= STEPS_TO_GIVE_UP && mayBeEndless(this.now)) return;
      if (step === STEPS_TO_AN_END) throw this.stuck('The game never ends');
      await this.getOn();
      if (this.random.below(5) === 0) await this.actAtRandom(1);
    }
    if (!this.now.outcome || this.now.screen === 'review') return;
    // The moment at which a result is easiest to lose.
    if (this.random.below(5) === 0) await this.act('reload', () => this.reload());
    else await this.showResults();
  }

  async showResults() {
    if (!this.now.dialog) {
      await this.act('results', async () => {
        // The results also come by themselves, and a real Enter that arrived just after them would press a button.
        if (!(await this.hands.evaluate('monkey.enterOnBoard()'))) {
          const ended = this.now;
          await this.until(({ screen }) => screen !== 'loading');
          const words = await this.page.locator('body').innerText();
          throw this.stuck(
            `The board of ${JSON.stringify(ended)} gave way to ${this.page.url()}, "${words}"`,
          );
        }
        await this.until(({ dialog, outcome }) => dialog || !outcome, 'The results never come');
      });
    }
  }

  /** What a player who wants to finish would do next. */
  getOn() {
    const { dialog, screen, game, outcome } = this.now;
    return this.act('skill', async () => {
      if (this.now.settling) return undefined;
      if (dialog)
        return dialog === 'ask' ? this.press('.actions button:last-child') : this.hands.keys(['Escape']);
      if (screen === 'setup') {
        const pressed =
          (await this.press('.content .main, .map .main')) ?? (await this.press('.content .first'));
        if (pressed) return pressed;
        return this.now.part === 'editor' ? mendMaze(this) : this.reload();
      }
      if (screen === 'paused') return this.hands.keys(['Shift']);
      if (screen !== 'playing' || outcome) return undefined;
      await this.hands.evaluate('document.querySelector(".board")?.focus()');
      if (this.now.level && isSteered(game))
        return this.hands.keys(this.now.score > 0 ? ['n'] : solutionOf(this.now));
      return SKILLS[game]?.(this);
    });
  }

  /** From any screen, the buttons in view must lead back to the menu. */
  async goHome() {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    while (this.now.screen !== 'menu' || this.now.dialog) {
      if (Date.now() > deadline) throw this.stuck('There is no way to the menu');
      await this.act('home', () => this.press(this.now.dialog ? '.heading button' : '.lead button'));
    }
  }

  async act(name, action) {
    const { screen, game = '', mode = '', dialog = '', part = '', level } = this.now;
    this.trail = [
      ...this.trail.slice(1 - TRAIL),
      `${++this.done} (${[part, screen, game, mode, dialog].filter(Boolean).join(' ')}) ${name}`,
    ];
    this.trail[this.trail.length - 1] += ` ${(await this.timed(name, action)) ?? ''}`;
    count(this.tallies.actions, name);
    if (screen === 'playing') count(this.tallies.played, `${game}/${mode}`);
    count(this.tallies.screens, dialog || screen);
    if (part || level) count(this.tallies.parts, part || 'level');
    count(this.tallies.languages, this.now.language);

    // Only at random does it press a screen that has just come by itself.
    const isUsable = (now) =>
      now.buttons > 0 &&
      (!now.settling || name in EVERY_ANTIC) &&
      (now.dialog || (now.screen !== 'loading' && !now.covered));
    await this.timed(name, () => this.until(isUsable, 'There is nothing to press'));
  }

  async until(isReady, complaint = 'It never loads') {
    for (const deadline = Date.now() + PATIENCE_MILLISECONDS; !isReady(await this.look());) {
      if (Date.now() > deadline) throw this.stuck(complaint);
      if (this.now.settling) await this.hands.evaluate('monkey.settle()');
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return this.now;
  }

  async timed(name, work) {
    const start = performance.now();
    const result = await work();
    count(this.milliseconds, name, performance.now() - start);
    return result;
  }

  async look() {
    this.now = await this.hands.evaluate('monkey.look()');
    if (this.player.faults.length > 0) throw new Error(this.player.faults.splice(0).join('\n'));
    this.ledger.note(this.now);
    return this.now;
  }

  stuck(how) {
    return new Error(`${how}: ${JSON.stringify(this.now)}`);
  }
}

function mayBeEndless({ game, mode, level, part, screen, secondsLeft }) {
  if (screen !== 'playing' || secondsLeft !== undefined) return false;
  // The first three mazes keep the last life, and the monkey may walk into the same chaser for ever.
  return (game === 'maze' && (mode === 'custom' || level <= 3)) || (part === 'trial' && mode === 'journey');
}

function count(tally, name, by = 1) {
  tally[name] = (tally[name] ?? 0) + by;
}
