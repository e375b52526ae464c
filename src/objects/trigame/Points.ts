import type { Point } from '../../logic/geometry/direction';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { isCalm } from '../motion';
import { lettering } from '../paint';
import { GLASS, LEAD } from './glass';

export function pointsArt(points: number, tile: number): Art {
  const size = Math.round(tile * (points > 2 ? 0.52 : 0.42));
  const [width, height] = [size * Math.max(2.4, 1.1 + String(points).length * 0.65), size * 1.2];
  const style = { x: width / 2, y: height / 2, size, colour: GLASS.yellow.light, outline: LEAD };
  return { name: `+${points}`, width, height, paint: (context) => lettering(context, `+${points}`, style) };
}

/** What a join has earned, floating up. Nearly every move shows some, so they are painted once and not in each frame. */
export class Points extends ArtImage {
  constructor(board: Board, { x, y }: Point, points: number, tile: number) {
    super(board, x, y, pointsArt(points, tile));
    const rise = isCalm(board.scene) ? 0 : tile * 0.6;
    this.setDepth(11).scene.tweens.add({
      targets: this,
      y: { value: Math.max(this.height / 2, y - rise), ease: 'Cubic.easeOut' },
      alpha: { value: 0, ease: 'Quint.easeIn' },
      duration: 720,
      onComplete: () => this.destroy(),
    });
  }
}
