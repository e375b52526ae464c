import { gzipSync } from 'node:zlib';
import { compose, type Scene } from '../kit/picture';
import { definitionsFor } from '../kit/svg';
import { FRAME } from './render';
import { COVER_BYTES } from './standard';

/** A tenth of a picture pixel is too little to see, but a small number may be a scale. */
const shortened = (number: string): string => Number(number).toFixed(Math.abs(Number(number)) < 4 ? 2 : 1);

export function encodeCover(cover: Scene): Buffer {
  const { body } = compose(cover);
  const drawing = `<defs>${definitionsFor(body)}</defs>${body}`.replace(
    /(?<![\d.])\d+\.\d{4,}(?![\de])/g,
    shortened,
  );
  const { width, height } = FRAME;
  const frame = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const file = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${drawing}</svg>\n`);
  const bytes = gzipSync(file).length;
  if (bytes > COVER_BYTES) throw new Error(`A cover takes ${bytes} bytes, and may take ${COVER_BYTES}.`);
  return file;
}
