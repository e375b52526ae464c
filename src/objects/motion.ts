import type Phaser from 'phaser';

/** The registry key that says whether the player wants less motion. */
export const REDUCED_MOTION = 'reducedMotion';
export const SLIDE_MILLISECONDS = 100;
const FRAME_MILLISECONDS = 16;

export const isCalm = (scene: Phaser.Scene): boolean => scene.registry.get(REDUCED_MOTION) === true;

type Tween = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

/** A tween that moves something. With reduced motion it lands at once. */
export function animate(target: Phaser.GameObjects.GameObject, tween: Tween): void {
  const instant = isCalm(target.scene) ? { duration: 1, delay: 0, repeat: 0, hold: 0 } : {};
  const started = target.scene.tweens.add({
    targets: target,
    ease: 'Quad.easeOut',
    duration: SLIDE_MILLISECONDS,
    ...tween,
    ...instant,
  });
  // A tween's first update makes no progress, so without this a move would show only in the second frame.
  started.update(0);
  started.update(FRAME_MILLISECONDS);
}

/** Ends whatever the target was doing, because an effect replaces its predecessor and never queues. */
export function animateOnly(target: Phaser.GameObjects.GameObject, tween: Tween): void {
  target.scene.tweens.killTweensOf(target);
  animate(target, tween);
}
