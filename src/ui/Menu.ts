import { orderOf, type Request } from '../logic/route';
import { hasBegun } from '../logic/Session';
import type { Result } from '../logic/Rankings';
import { accented, button, iconButton } from './controls';
import { dailyBar, readDaily, type DailyStatus } from './daily';
import { showHelp } from './dialogs/help';
import { showOptions } from './dialogs/options';
import { showRankings } from './dialogs/rankings';
import { showSettings } from './dialogs/settings';
import { el, refill } from './dom';
import { fullscreenButton } from './fullscreen';
import { lookOf, modeName, modeOf, wordsOf, type GameInfo } from './GameInfo';
import { soundButton } from './header';
import { icon } from './icons';
import { headline } from './resultText';
import type { Ui } from './Ui';

export type Launch = (game: GameInfo, request?: Partial<Request>) => void;

interface Card {
  game: GameInfo;
  mode: string;
  saved: boolean;
  best: Result | undefined;
}

/** A card for each game. */
export class Menu {
  private readonly element = el('main.menu', { hidden: true });
  private content: { cards: Card[]; daily: DailyStatus } | undefined;
  private wanted = false;
  private lastPlayed: GameInfo | undefined;

  constructor(
    root: HTMLElement,
    private readonly ui: Ui,
    private readonly launch: Launch,
  ) {
    root.append(this.element);
    this.element.style.setProperty('--games', String(ui.games.length));
    if (ui.singleGame) accented(this.element, ui.singleGame.tone).classList.add('single');
    document.addEventListener('fullscreenchange', () => this.draw());
    ui.locale.onChange.add(() => this.draw());
    // A dialog can change what the cards say, and midnight can pass while the tab is hidden.
    ui.preferences.onChange.add(() => this.draw());
    ui.dialogs.onChange.add(() => void this.refresh());
    document.addEventListener('visibilitychange', () => void this.refresh());
  }

  async show(): Promise<void> {
    this.wanted = true;
    await this.refresh();
    if (!this.content) return;
    this.element.hidden = false;
    const { lastPlayed } = this;
    if (lastPlayed) this.element.querySelector<HTMLElement>(`[data-game=${lastPlayed.id}] .main`)?.focus();
  }

  hide(): void {
    this.wanted = false;
    this.content = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  private async refresh(): Promise<void> {
    if (!this.isWanted() || (this.content && this.ui.dialogs.top)) return;
    const cards = await Promise.all(this.ui.games.map((game) => this.readCard(game)));
    const daily = await readDaily(this.ui);
    if (!this.isWanted() || JSON.stringify({ cards, daily }) === JSON.stringify(this.content)) return;
    this.content = { cards, daily };
    this.draw();
  }

  /** A method, because the answer can change while `refresh` waits. */
  private isWanted(): boolean {
    return this.wanted;
  }

  private async readCard(game: GameInfo): Promise<Card> {
    const { records, preferences } = this.ui;
    const save = await records.save(game.id);
    const mode = modeOf(game, preferences.now);
    const order = orderOf(game, mode);
    const best = order && (await records.rankings(game.id, mode, order)).results[0];
    return { game, mode, best, saved: save !== undefined && hasBegun(save) };
  }

  private draw(): void {
    if (!this.content) return;
    const { ui } = this;
    const { text } = ui.locale;
    const tools = el(
      'div.tools',
      {},
      iconButton('trophy', text.rankings.title, () => void showRankings(ui)),
      soundButton(ui),
      iconButton('settings', text.settings.title, () => showSettings(ui)),
      iconButton('help', text.howToPlay, () => showHelp(ui)),
    );
    const fullscreen = fullscreenButton(ui);
    if (fullscreen)
      tools
        .appendChild(iconButton(fullscreen.icon, fullscreen.label, fullscreen.run))
        .classList.add('fullscreen');
    const logo = ui.singleGame
      ? el('h1.logo', {}, wordsOf(ui.singleGame, text, ui.preferences.now).title)
      : el('h1.logo', { translate: 'no' }, 'Pent', el('b', {}, 'arcade'));
    refill(
      this.element,
      el('div.header', {}, logo, tools),
      ...this.content.cards.map((card) => this.card(card)),
      !ui.singleGame && dailyBar(ui, this.content.daily, this.launch),
    );
  }

  private card({ game, mode, saved, best }: Card): HTMLElement {
    const { text } = this.ui.locale;
    const settings = this.ui.preferences.now;
    const words = wordsOf(game, text, settings);
    const launch: Launch = (...wanted) => {
      this.lastPlayed = game;
      this.launch(...wanted);
    };
    const label = saved ? text.continue : text.play;
    const play = button({ label, icon: 'play', main: true, run: () => launch(game) });
    play.setAttribute('aria-label', `${label}: ${words.title}`);
    const card = el(
      'section.card',
      { 'data-game': game.id, 'aria-label': words.title },
      el('div.art', {}, el('img', { src: lookOf(game, settings).card, alt: '', draggable: 'false' })),
      el('h2', {}, words.title),
      el('p.tagline', {}, words.tagline),
      best
        ? el(
            'p.best',
            {},
            icon('trophy'),
            el('span.unseen', {}, `${text.best} `),
            headline(text, game, mode, best),
          )
        : el('p.best.mode', {}, modeName(words, mode)),
      play,
      iconButton('options', text.optionsOf(words.title), () => showOptions(this.ui, game, launch)),
    );
    return accented(card, game.tone);
  }
}
