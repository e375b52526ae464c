import { STEP, type Point } from '../../logic/geometry/direction';
import type { GhostSight } from '../../logic/maze/sights';
import { palette, type Tone } from '../../palette';
import { disc, oval, polyline, type Context } from '../paint';
import { cellArt } from './cellArt';
import { Figure } from './Figure';

const FRIGHTENED: Tone = { face: '#2f43d8', edge: '#1d2a9c' };
const FLASHING: Tone = { face: '#e8ecff', edge: '#aab4f0' };
const RIPPLE_FRAMES = 4;
const TICKS_PER_RIPPLE_FRAME = 5;

/** Shows one ghost of the rules, where the targeting lives. A subclass gives only its looks. */
export abstract class Ghost extends Figure {
  abstract readonly tone: Tone;

  /** Its body in the lantern look, in cells round (0, 0). `flap` swings between -1 and 1. */
  protected abstract paintCreature(context: Context, tone: Tone, flap: number): void;

  show({ name, state, facing }: GhostSight, ticks: number, flashing: boolean): void {
    const frame = Math.floor(ticks / TICKS_PER_RIPPLE_FRAME) % RIPPLE_FRAMES;
    const phase = (frame / RIPPLE_FRAMES) * Math.PI * 2;
    const scared = state === 'frightened';
    const tone = scared ? (flashing ? FLASHING : FRIGHTENED) : this.tone;
    const paint = (context: Context): void => {
      if (state !== 'eaten' && this.look.id === 'lantern') this.paintCreature(context, tone, Math.sin(phase));
      else if (state !== 'eaten') paintSheet(context, tone, phase);
      if (scared) paintFear(context, flashing ? FRIGHTENED.face : palette.text);
      else paintEyes(context, STEP[facing]);
    };
    this.setArt(
      cellArt(`${name} ${state} ${tone.face} ${scared ? '' : facing} ${frame}`, this.cell, 1.7, paint),
    );
  }
}

function paintSheet(context: Context, { face }: Tone, phase: number): void {
  const half = 0.53;
  context.fillStyle = face;
  context.beginPath();
  context.arc(0, -0.03, half, Math.PI, 0);
  for (let x = half; x >= -half - 0.01; x -= half / 12)
    context.lineTo(x, 0.47 + 0.08 * Math.cos(x * 17.8 + phase));
  context.fill();
  oval(context, -0.22, -0.38, 0.11, 0.055, '#ffffff55', -0.6);
}

function paintEyes(context: Context, gaze: Point): void {
  for (const side of [-1, 1]) {
    const [x, y] = [side * 0.19 + gaze.x * 0.05, -0.1 + gaze.y * 0.05];
    oval(context, x, y, 0.155, 0.185, '#fff');
    disc(context, x + gaze.x * 0.07, y + gaze.y * 0.09, 0.085, '#1d1a5c');
  }
}

function paintFear(context: Context, colour: string): void {
  for (const side of [-1, 1]) disc(context, side * 0.17, -0.13, 0.085, colour);
  const mouth = [-3, -2, -1, 0, 1, 2, 3].map((step) => ({ x: step * 0.09, y: step % 2 ? 0.21 : 0.13 }));
  polyline(context, mouth, 0.06, colour);
}
