import { createRef } from 'preact';
import type { Area } from '../../logic/geometry/Area';
import { Listeners } from '../../logic/helpers/Listeners';
import { accent } from '../core/accent';
import { addElement } from '../core/addElement';
import { markPage } from '../core/markPage';
import { mount } from '../core/mount';
import type { Ui } from '../core/Ui';
import { focusPolitely } from '../focus/focusPolitely';
import type { HudFrame, HudModel } from './HudModel';
import { HudParts } from './HudParts';
import { layoutNow, onLayoutChange } from './layouts';

/** The DOM round a board. CSS lays it out, and the scene draws in the room that is left. */
export class Hud {
  readonly onResize = new Listeners();
  /** It outlasts each play, because it is also the surface that takes taps and swipes. */
  readonly element: HTMLElement;
  private readonly board = createRef<HTMLDivElement>();
  private readonly meter = createRef<HTMLDivElement>();
  private readonly observer = new ResizeObserver(() => this.onResize.tell());
  private shown: { frame: HudFrame; model: HudModel } | undefined;

  constructor(
    root: HTMLElement,
    private readonly ui: Ui,
  ) {
    this.element = Object.assign(addElement(root, 'main', 'hud'), { hidden: true });
    onLayoutChange(() => this.arrange());
    // After a click the keys belong to the board again, or Enter would press the same button.
    this.element.addEventListener('click', (event) => {
      if (event.detail > 0) this.focusBoard();
    });
  }

  show(frame: HudFrame, model: HudModel): void {
    const { element, shown } = this;
    this.shown = { frame, model };
    mount(this.ui, element, <HudParts frame={frame} model={model} board={this.board} meter={this.meter} />);
    this.setMeter(model.meter);
    markPage('paused', frame.paused);
    if (frame.ending !== shown?.frame.ending) this.arrange();
    if (model.shape === shown?.model.shape) return;
    element.hidden = false;
    this.arrange();
    element.dataset.shape = model.shape === 'wide' ? 'wide' : 'boxed';
    markPage('hud', element.dataset.shape);
    const style = {
      ...accent(frame.game.tone),
      '--shape': model.shape === 'wide' ? '' : String(model.shape),
    };
    for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
    for (const each of [element, this.board.current]) if (each) this.observer.observe(each);
  }

  hide(): void {
    this.shown = undefined;
    this.observer.disconnect();
    this.element.hidden = true;
    this.arrange();
    markPage('paused', undefined);
    markPage('hud', undefined);
    mount(this.ui, this.element, null);
  }

  /** For a meter that moves in every frame: it leaves the rest alone, and moves only as far as could be seen. */
  setMeter(meter: number | undefined): void {
    if (meter !== undefined) this.meter.current?.style.setProperty('--done', meter.toFixed(3));
  }

  focusBoard(): void {
    focusPolitely(this.board.current);
  }

  /** Where the `board`, the `host`, a room or a stat lies. It is empty if the layout leaves that part out. */
  area(name: string): Area {
    const part = this.element.querySelector(`[data-part=${name}]`);
    const box = (part?.querySelector('.room') ?? part)?.getBoundingClientRect();
    const { x = 0, y = 0, width = 0, height = 0 } = box ?? {};
    return { x, y, width, height };
  }

  get ending(): HudFrame['ending'] {
    return this.shown?.frame.ending;
  }

  /** Of every part that a scene draws in. */
  get areas(): Area[] {
    const rooms = this.shown?.model.rooms ?? [];
    const drawn = this.shown?.model.stats.filter((stat) => stat.drawn) ?? [];
    return ['board', 'host', ...[...rooms, ...drawn].map(({ name }) => name)].map((name) => this.area(name));
  }

  private arrange(): void {
    markPage('ending', this.shown?.frame.review ? undefined : this.ending);
    this.element.className = `hud ${this.shown?.frame.review ? 'watching' : layoutNow(this.ending)}`;
  }
}
