import type { Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import type { Board } from '../../Board';
import { Hand } from '../../Hand';
import { LiveDrawing } from '../../LiveDrawing';
import { animate, isCalm } from '../../motion';
import { polyline } from '../../paint';

const LEG_MILLISECONDS = 520;
/** Then it rests, so that a still board draws no frames. */
const TIMES = 3;

/** The tutorial's hand, which slides through a word along a dotted line. */
export class Guide extends Hand {
  /** How many legs of the way it has come. A tween moves it. */
  along = 0;
  private readonly dots: LiveDrawing;

  constructor(board: Board, width: number) {
    super(board, width);
    this.dots = new LiveDrawing(board, 'guide');
  }

  trace(seats: Point[]): void {
    // Below each tile's middle, so that the hand hides no letter that it points at.
    const place = (): void => {
      const leg = Math.min(Math.floor(this.along), seats.length - 2);
      const [from, to, share] = [at(seats, leg), at(seats, leg + 1), this.along - leg];
      const aside = this.width * 0.22;
      this.setPosition(from.x + (to.x - from.x) * share + aside, from.y + (to.y - from.y) * share + aside);
    };
    const rest = (): void => {
      this.along = 0;
      place();
    };
    this.hide();
    this.setVisible(true);
    this.dots.setVisible(true).paint = (context) => {
      context.setLineDash([0.1, this.width * 0.22]);
      polyline(context, seats, this.width * 0.11, '#ffffff');
    };
    rest();
    if (isCalm(this.scene)) return;
    const legs = seats.length - 1;
    animate(this, {
      along: legs,
      delay: 600,
      duration: legs * LEG_MILLISECONDS,
      hold: 500,
      repeat: TIMES - 1,
      repeatDelay: 300,
      ease: 'Linear',
      onUpdate: place,
      onComplete: rest,
    });
  }

  override hide(): void {
    super.hide();
    this.dots.setVisible(false);
  }
}
