import { centreOf, type Area } from '../../logic/geometry/Area';
import { FONT, palette, type Tone } from '../../palette';
import type { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import { lettering, roundedBox } from '../paint';

/** The plate on the front of the shelf, which gives the task or the verdict. */
export class Plaque extends LiveDrawing {
  constructor(
    board: Board,
    private readonly shelf: Area,
  ) {
    super(board, 'verdict');
    this.copyPosition(centreOf(shelf)).setDepth(1);
  }

  /** With no words there is no plate. */
  show(words: string, { face, edge }: Tone): void {
    const { height } = this.shelf;
    const size = Math.max(14, height * 0.56);
    const maxWidth = this.shelf.width - height * 1.2;
    let width: number | undefined;
    this.setVisible(words !== '').paint = (context) => {
      context.font = `900 100px ${FONT}`;
      width ??= Math.min((context.measureText(words).width * size) / 100, maxWidth) + height;
      const plate = { x: -width / 2, y: -height / 2, width, height };
      roundedBox(context, plate, height * 0.4, edge);
      roundedBox(context, { ...plate, height: height * 0.9 }, height * 0.4, face);
      lettering(context, words, { x: 0, y: -height * 0.07, size, maxWidth, colour: palette.ground });
    };
  }
}
