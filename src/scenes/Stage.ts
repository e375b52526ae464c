import Phaser from 'phaser';
import { centreOf, type Area } from '../logic/geometry/Area';
import { Listeners } from '../logic/helpers/Listeners';
import { REDUCED_MOTION } from '../objects/motion';

/** Beyond this, more pixels cost speed and show nothing. */
const HIGHEST_PIXEL_RATIO = 3;
const drawingRatio = (): number => Math.min(devicePixelRatio, HIGHEST_PIXEL_RATIO);

/** Phaser's `Scale.NONE`: its other modes ignore the pixel ratio, so the stage sizes the canvas itself. */
const NO_SCALING = 0;

/** As long as the results take to slide in. */
const GLIDE = { duration: 320, easing: 'cubic-bezier(0.33, 1, 0.68, 1)' };

/** The Phaser game: a sharp, transparent canvas over the whole window, which draws only while something moves. */
export class Stage {
  readonly game: Phaser.Game;
  readonly ready: Promise<void>;
  /** A crash of the graphics process wipes every canvas, the textures too. */
  readonly onLost = new Listeners();
  readonly onRestored = new Listeners();
  private frameWanted = false;

  constructor(private readonly parent: HTMLElement) {
    this.game = new Phaser.Game({
      type: Phaser.CANVAS,
      parent,
      transparent: true,
      banner: false,
      // An embedded game must not take the keyboard from its host before it is clicked.
      autoFocus: false,
      scale: { mode: NO_SCALING, width: 1, height: 1, expandParent: false },
      input: { keyboard: false, mouse: false, touch: false },
      fps: { smoothStep: false },
    });
    this.ready = new Promise((resolve) => this.game.events.once(Phaser.Core.Events.POST_STEP, resolve));
    this.game.events.once(Phaser.Core.Events.READY, () => {
      this.game.canvas.addEventListener('contextlost', () => this.onLost.tell());
      this.game.canvas.addEventListener('contextrestored', () => {
        this.onRestored.tell();
        this.wake();
      });
    });
    // Sleeping inside a frame and waking in the same one would run the loop twice over.
    this.game.events.on(Phaser.Core.Events.POST_RENDER, () => queueMicrotask(() => this.sleepIfStill()));
  }

  set reducedMotion(reduced: boolean) {
    this.game.registry.set(REDUCED_MOTION, reduced);
  }

  /** Matches the canvas to the window. */
  private resize(): void {
    const box = document.body.getBoundingClientRect();
    const width = Math.max(1, Math.round(box.width * drawingRatio()));
    const height = Math.max(1, Math.round(box.height * drawingRatio()));
    if (width === this.game.canvas.width && height === this.game.canvas.height) return;
    this.game.scale.resize(width, height);
    this.wake();
  }

  /** Resizes, and makes the scene's coordinates CSS pixels. */
  fit(scene: Phaser.Scene): void {
    const { canvas } = this.game;
    this.resize();
    scene.cameras.main.setSize(canvas.width, canvas.height).setOrigin(0).setZoom(drawingRatio());
  }

  /** Brings a new drawing into its place from where the last one stood. The browser moves it, so no frame is drawn. */
  glide([from]: Area[], [to]: Area[]): void {
    if (!from || !to || this.game.registry.get(REDUCED_MOTION)) return;
    const scale = from.width / to.width;
    const [start, end] = [centreOf(from), centreOf(to)];
    const transform = `translate(${start.x - end.x * scale}px, ${start.y - end.y * scale}px) scale(${scale})`;
    this.parent.animate({ transform: [transform, 'none'] }, GLIDE);
  }

  /** Draws the next frame, and goes on for as long as a tween runs. */
  wake(): void {
    if (this.frameWanted) return;
    this.frameWanted = true;
    requestAnimationFrame(() => {
      this.frameWanted = false;
      if (!this.game.loop.running) this.drawNow();
    });
  }

  /** For a caller that is already inside an animation frame, or must not wait for one. */
  drawNow(): void {
    const { loop } = this.game;
    if (loop.running) loop.tick();
    else {
      // Neither the loop nor the tweens may count the time asleep.
      loop.resetDelta();
      for (const scene of this.game.scene.getScenes(false)) scene.tweens.getDelta();
      loop.wake();
    }
  }

  /** As `drawNow`, but leaves the frame to Phaser's loop if that is running. */
  drawThisFrame(): void {
    if (!this.game.loop.running) this.drawNow();
  }

  /** An error in mid-frame leaves Phaser believing that the frame goes on, and the canvas half set up. */
  abandonFrame(): void {
    Object.assign(this.game.scene, { isProcessing: false });
    this.game.loop.sleep();
    this.game.scale.resize(1, 1);
  }

  private sleepIfStill(): void {
    const busy = (scene: Phaser.Scene): boolean => scene.tweens.tweens.length > 0;
    if (!this.game.scene.getScenes(false).some(busy)) this.game.loop.sleep();
  }
}
