import { taquinProblem } from '../../logic/taquin/problems';

const MOST_MEGABYTES = 30;
/** Enough for the largest board, and small enough for localStorage. */
const MOST_PIXELS = 1080;
const PAPER = '#fffaf0';

/** The middle square of a player's photo, upright, scaled down and without its metadata. Throws a Problem. */
export async function readPhoto(file: File): Promise<Blob> {
  if (file.size > MOST_MEGABYTES * 1_000_000) throw taquinProblem('photoTooBig', { limit: MOST_MEGABYTES });
  const unreadable = taquinProblem('photoUnreadable', { file: file.name });
  // This turns the photo as its EXIF data says.
  const photo = await createImageBitmap(file).catch(() => Promise.reject(unreadable));
  const part = Math.min(photo.width, photo.height);
  const side = Math.min(part, MOST_PIXELS);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) throw unreadable;
  context.fillStyle = PAPER;
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, (photo.width - part) / 2, (photo.height - part) / 2, part, part, 0, 0, side, side);
  photo.close();
  return new Promise((resolve, reject) =>
    canvas.toBlob((square) => (square ? resolve(square) : reject(unreadable)), 'image/jpeg', 0.9),
  );
}
