import { DIRECTIONS, type Direction } from '../logic/direction';
import { Listeners } from '../logic/Listeners';
import type { Area } from '../logic/Area';
import { accented, button, iconButton } from './controls';
import { el, fill, focusPolitely, refill, type Child } from './dom';
import { gameLead, soundButton, type Heading } from './header';
import type { HudModel, Stat } from './HudModel';
import { icon } from './icons';
import { TextCopy } from './TextCopy';
import type { Ui } from './Ui';

export interface HudFrame extends Heading {
  pause: () => void;
  steer: (direction: Direction) => void;
}

/** The DOM round a board. CSS lays it out, and the scene draws in the room that is left. */
export class Hud {
  readonly onResize = new Listeners();
  readonly element = el('main.hud', { hidden: true });
  private readonly header = el('div.header');
  private readonly stats = el('dl.stats');
  private readonly meter = el('div.meter', {}, el('i'));
  private readonly aside = el('div.aside');
  private readonly board = el('div.board', { role: 'group', tabindex: -1 });
  private readonly textCopy = new TextCopy();
  private readonly prompt = el('p.prompt', { role: 'status' });
  private readonly veil = el('p.veil');
  private readonly pad = el('div.pad');
  private readonly buttons = el('div.buttons');
  /** What each part last showed, so that an unchanged part is left alone. */
  private readonly shown = new Map<HTMLElement, string>();
  private model: HudModel | undefined;
  private lastPressed: string | undefined;

  constructor(
    root: HTMLElement,
    private readonly ui: Ui,
  ) {
    fill(this.board, this.textCopy.element, this.prompt, this.veil);
    fill(
      this.element,
      this.header,
      el('div.panel', {}, this.stats, this.meter),
      this.aside,
      this.board,
      el('div.thumbs', {}, this.pad, this.buttons),
    );
    root.append(this.element);
    const observer = new ResizeObserver(() => this.onResize.tell());
    observer.observe(this.element);
    observer.observe(this.board);
    // A button can turn into another as it is pressed, which the second half of a double click must not press.
    this.buttons.addEventListener(
      'click',
      (event) => {
        const { textContent } = (event.target as Element).closest('button') ?? {};
        const isDouble = event.detail > 1 && event.pointerType === 'mouse';
        if (isDouble && textContent !== this.lastPressed) event.stopPropagation();
        else this.lastPressed = textContent;
      },
      true,
    );
    // After a click the keys belong to the board again, or Enter would press the same button.
    this.element.addEventListener('click', (event) => {
      if (event.detail > 0) this.focusBoard();
    });
  }

  show(frame: HudFrame, model: HudModel): void {
    const { text } = this.ui.locale;
    this.model = model;
    if (this.changed(this.element, [frame.game.id, model.shape, model.pad])) {
      accented(this.element, frame.game.tone).hidden = false;
      this.element.dataset.shape = model.shape === 'wide' ? 'wide' : 'boxed';
      this.element.style.setProperty('--shape', String(model.shape));
      this.board.setAttribute('aria-label', text.board);
      this.pad.className = model.pad === 'touch' ? 'pad' : 'unseen';
    }
    // It stays for the whole play, or the board would jump when the results bring fewer buttons.
    if (model.buttons.length > 2) this.buttons.classList.toggle('many', true);

    const { muted } = this.ui.preferences.now;
    this.update(this.header, [frame.game.id, frame.mode, frame.daily, muted], () => [
      gameLead(this.ui, frame),
      el('div.tools', {}, soundButton(this.ui), iconButton('pause', text.pause, frame.pause)),
    ]);
    this.showStats(model.stats);
    this.setMeter(model.meter);
    this.update(this.aside, model.aside, (aside) => [
      aside && el('div.room', { role: 'img', 'aria-label': aside.label }),
      aside?.caption && el('p', { 'aria-hidden': 'true' }, aside.caption),
    ]);
    this.update(this.buttons, model.buttons, (buttons) =>
      buttons.map((each, index) => button({ ...each, run: () => this.model?.buttons[index]?.run() })),
    );
    this.update(this.pad, model.pad, (pad) =>
      pad ? DIRECTIONS.map((way) => this.padButton(way, frame)) : [],
    );
    this.update(this.prompt, model.prompt, (prompt) => [prompt]);
    this.textCopy.show(text.board, model.textCopy ?? []);
  }

  hide(): void {
    this.element.hidden = true;
    this.model = undefined;
    this.shown.clear();
    this.buttons.classList.remove('many');
    this.setPaused('no');
    fill(this.stats);
  }

  setMeter(fraction: number | undefined): void {
    const done = fraction?.toFixed(3);
    if (!this.changed(this.meter, done)) return;
    this.meter.hidden = done === undefined;
    this.meter.style.setProperty('--done', done ?? '0');
  }

  /** `covered` also hides the board, so that a pause gives no time to think. */
  setPaused(state: 'no' | 'shown' | 'covered'): void {
    document.body.dataset.paused = state;
    this.veil.textContent = state === 'no' ? '' : this.ui.locale.text.paused;
  }

  /** Presses the first button that fits. Returns whether there was one. */
  press(fits: (button: HudModel['buttons'][number]) => boolean): boolean {
    const found = this.model?.buttons.find(fits);
    if (found && !found.disabled) found.run();
    return found !== undefined;
  }

  focusBoard(): void {
    focusPolitely(this.board);
  }

  area(name: 'board' | 'aside' | 'stat'): Area {
    const element =
      name === 'board' ? this.board : (name === 'aside' ? this.aside : this.stats).querySelector('.room');
    const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
    return { x, y, width, height };
  }

  private changed(part: HTMLElement, data: unknown): boolean {
    const signature = JSON.stringify([this.ui.locale.language, data]);
    if (this.shown.get(part) === signature) return false;
    this.shown.set(part, signature);
    return true;
  }

  private update<Data>(part: HTMLElement, data: Data, render: (data: Data) => Child[]): void {
    if (this.changed(part, data)) refill(part, ...render(data));
  }

  private showStats(stats: Stat[]): void {
    if (this.changed(this.stats, stats.length)) {
      fill(this.stats, ...stats.map(() => el('div')));
      this.stats.dataset.count = String(stats.length);
    }
    stats.forEach((stat, index) => {
      const cell = this.stats.children[index] as HTMLElement;
      const before = cell.lastChild?.textContent;
      cell.classList.toggle('urgent', stat.urgent === true);
      this.update(cell, stat, ({ label, value, hearts, drawn }) => {
        const pictures = drawn ? [el('span.room')] : Array.from({ length: hearts ?? 0 }, () => icon('heart'));
        const words = el(pictures.length > 0 ? 'span.unseen' : 'bdi', {}, value);
        const shown = el(value.length > 7 ? 'dd.long' : 'dd', {}, ...pictures, words);
        if (before && before !== value && !stat.steady) shown.classList.add('pop');
        return [el('dt', {}, label), shown];
      });
    });
  }

  private padButton(direction: Direction, frame: HudFrame): HTMLElement {
    const element = el(
      `button.${direction}`,
      { 'aria-label': this.ui.locale.text.directions[direction], tabindex: -1 },
      icon('chevron'),
    );
    // A turn cannot wait for the finger to lift. Assistive technology sends only the click.
    let pressed = false;
    element.addEventListener('pointerdown', () => {
      pressed = true;
      frame.steer(direction);
    });
    element.addEventListener('click', () => {
      if (!pressed) frame.steer(direction);
      pressed = false;
    });
    return element;
  }
}
