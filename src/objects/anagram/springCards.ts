import type { Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import { palette, tones } from '../../palette';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { animate, isCalm } from '../motion';
import { roundedBox, star, type Context } from '../paint';

const CARDS = 36;
const SUITS = [tones.red.face, tones.violet.edge, tones.mint.edge, tones.yellow.edge];

function cardArt(width: number, colour: string): Art {
  const height = Math.round(width * 1.4);
  const paint = (context: Context): void => {
    roundedBox(context, { x: 0, y: 0, width, height }, width * 0.16, colour);
    roundedBox(context, { x: 2, y: 2, width: width - 4, height: height - 4 }, width * 0.12, palette.text);
    star(context, { x: width / 2, y: height / 2 }, width * 0.34, colour);
  };
  return { name: `card ${colour}`, width, height, paint };
}

/** A pack of cards springs up from a point, fans out over the screen and falls. */
export function springCards(board: Board, from: Point, width: number, cards = CARDS): void {
  if (isCalm(board.scene)) return;
  const { displayWidth, displayHeight } = board.scene.cameras.main;
  for (let index = 0; index < cards; index++) {
    const card = new ArtImage(board, from.x, from.y, cardArt(width, at(SUITS, index % SUITS.length)));
    const fall = displayHeight + width - from.y;
    const lift = (from.y * (2 + Math.random() * 2.2)) / fall;
    // Over the tiles, but behind the host.
    animate(card.setScale(0).setDepth(3.5), {
      x: displayWidth * ((index * 0.382) % 1),
      y: { value: from.y + fall, ease: (time: number) => time ** 2 - lift * time * (1 - time) },
      scale: { value: 1, duration: 160 },
      angle: index % 2 ? 500 : -500,
      delay: index * 22,
      duration: 1300,
      onComplete: () => card.destroy(),
    });
  }
}
