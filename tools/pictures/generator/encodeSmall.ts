import sharp, { type Sharp } from 'sharp';
import { SMALL_SCALE } from '../../../src/logic/spot/picture';
import { SCALE } from './render';

const OPTIONS = { quality: 42, effort: 3, chromaSubsampling: '4:4:4' };

/** A phone's copy of a generated picture or sheet. It is made from that very file, so the two agree. */
export async function encodeSmall(file: string): Promise<Buffer> {
  const { width, hasAlpha } = await sharp(file).metadata();
  // Resized together with the alpha, invisible colours would turn black, and their edges would cost bytes.
  const shrunk = async (channels: Sharp): Promise<Buffer> =>
    sharp(await channels.png({ compressionLevel: 0 }).toBuffer())
      .resize((width * SMALL_SCALE) / SCALE)
      .png({ compressionLevel: 0 })
      .toBuffer();
  const small = sharp(await shrunk(sharp(file).removeAlpha()));
  if (hasAlpha) {
    const alpha = await shrunk(sharp(file).extractChannel('alpha'));
    small.joinChannel(await sharp(alpha).extractChannel(0).png().toBuffer());
  }
  return small.avif(OPTIONS).toBuffer();
}
