import type Phaser from 'phaser';
import { isCalm } from '../../../objects/motion';

/** After so many milliseconds of a show, or at once with reduced motion. It keeps the frames coming until then. */
export function onCue(scene: Phaser.Scene, cue: number, onComplete: () => void): void {
  scene.tweens.add({ targets: { time: 0 }, time: 1, duration: isCalm(scene) ? 1 : cue, onComplete });
}
