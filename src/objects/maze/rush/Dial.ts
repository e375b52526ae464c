import type { Point } from '../../../logic/geometry/direction';
import { palette } from '../../../palette';
import type { Board } from '../../Board';
import { LiveDrawing } from '../../LiveDrawing';
import { animateOnly } from '../../motion';
import { disc, lettering, ring } from '../../paint';

export interface Reading {
  words: string;
  /** How much of its rim is lit, from 0 to 1. */
  share: number;
  colour: string;
}

/** A figure on one of the blocks in the middle of the maze, where the eyes are. */
export class Dial extends LiveDrawing {
  reading: Reading = { words: '', share: 0, colour: palette.text };

  constructor(board: Board, name: string, centre: Point, radius: number, face: string) {
    super(board, name, (context) => {
      const { words, share, colour } = this.reading;
      const thickness = radius * 0.2;
      const rim = radius - thickness;
      disc(context, 0, 0, radius, face);
      ring(context, 0, 0, rim, thickness, '#ffffff26');
      context.strokeStyle = colour;
      context.beginPath();
      context.arc(0, 0, rim, -Math.PI / 2, (share * 2 - 0.5) * Math.PI);
      context.stroke();
      lettering(context, words, { x: 0, y: 0, size: radius * 0.85, maxWidth: radius * 1.2, colour });
    });
    this.copyPosition(centre).setDepth(1);
  }

  /** Springs back to its size from this one. */
  jolt(scale: number): void {
    animateOnly(this.setScale(scale), { scale: 1, duration: 380, ease: 'Back.easeOut' });
  }
}
