// What the tiles rest on. The table itself is in the styles.
import { centreOf, type Area } from '../../logic/geometry/Area';
import { tones } from '../../palette';
import type { Art } from '../Art';
import { corners, polygon, roundedBox, type Context } from '../paint';

function artFor(name: string, { width, height }: Area, paint: (context: Context, whole: Area) => void): Art {
  return { name, width, height, paint: (context) => paint(context, { x: 0, y: 0, width, height }) };
}

export const slotArt = (slot: Area): Art =>
  artFor('slot', slot, (context, whole) => {
    roundedBox(context, whole, slot.width * 0.17, '#070a2466');
    context.clip();
    context.strokeStyle = '#c8ffe42e';
    context.lineWidth = 3;
    context.stroke();
  });

/** Marks the slot that the next letter will take. */
export const caretArt = (slot: Area): Art =>
  artFor('caret', slot, (context, { width, height }) => {
    const dash = { x: width * 0.26, y: height * 0.8, width: width * 0.48, height: Math.max(3, width * 0.06) };
    roundedBox(context, dash, dash.height / 2, '#9af5cd');
  });

export const socketsArt = (rack: Area, sockets: Area[]): Art =>
  artFor('sockets', rack, (context) => {
    context.translate(-rack.x, -rack.y);
    for (const socket of sockets) {
      const { width } = socket;
      roundedBox(context, socket, width * 0.17, '#41339f');
      roundedBox(context, { ...socket, height: width * 0.98 }, width * 0.17, '#1f175e');
      polygon(context, corners(centreOf(socket), 8, width * 0.12, width * 0.036), 0.5, '#4a3bb0');
    }
  });

export const cursorArt = ({ width }: Area): Art =>
  artFor('cursor', { x: 0, y: 0, width: width + 10, height: width + 10 }, (context, whole) => {
    roundedBox(context, whole, width * 0.21, tones.yellow.face);
    context.globalCompositeOperation = 'destination-out';
    roundedBox(context, { x: 5, y: 5, width, height: width }, width * 0.17, '#000');
  });

export const plankArt = (plank: Area): Art =>
  artFor('plank', plank, (context, whole) => {
    const band = (share: number, colour: string): void =>
      roundedBox(context, { ...whole, height: whole.height * share }, whole.height * 0.3, colour);
    band(1, '#7f4220');
    band(0.82, '#b9733c');
    band(0.44, '#e0a468');
  });
