import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

const program = (): string => process.env.FFMPEG ?? 'ffmpeg';

const OUTPUT = [
  // A JPEG's colours, as players of high definition expect them.
  '-vf scale=in_color_matrix=bt601:out_color_matrix=bt709:out_range=tv,format=yuv420p,setsar=1',
  '-colorspace bt709 -color_primaries bt709 -color_trc bt709',
  // At this rate, twenty seconds cannot pass 42 MB.
  '-c:v libx264 -preset veryfast -crf 17 -maxrate 16M -bufsize 16M',
  '-an -movflags +faststart -f mp4',
].join(' ');

const isBrokenPipe = (error: unknown): boolean =>
  ['EPIPE', 'ERR_STREAM_PREMATURE_CLOSE'].includes((error as NodeJS.ErrnoException).code ?? '');

/** Throws unless there is an ffmpeg that writes H.264. */
export function checkFfmpeg(): void {
  const { error, stdout } = spawnSync(program(), ['-hide_banner', '-encoders'], { encoding: 'utf8' });
  if (error)
    throw new Error(
      `--videos needs ffmpeg, and "${program()}" could not be run. Install it, or set FFMPEG to its path.`,
    );
  if (!stdout.includes('libx264'))
    throw new Error(
      `--videos needs an ffmpeg with libx264, which "${program()}" lacks. Set FFMPEG to another.`,
    );
}

/** Writes JPEG frames as a silent MP4. A failure leaves no file, so that half a video is never uploaded. */
export async function encode(
  frames: AsyncIterable<Uint8Array>,
  framesASecond: number,
  file: string,
): Promise<void> {
  const input = `-y -loglevel error -f image2pipe -c:v mjpeg -framerate ${framesASecond} -i -`;
  const unfinished = `${file}.part`;
  const ffmpeg = spawn(program(), [...`${input} ${OUTPUT}`.split(' '), `file:${unfinished}`]);
  const ended = Promise.all([text(ffmpeg.stderr), once(ffmpeg, 'close')]);
  const [fed] = await Promise.allSettled([pipeline(frames, ffmpeg.stdin), ended]);
  try {
    const [complaint] = await ended;
    // Its own failure breaks the pipe too, and says more.
    const isOwnFailure = fed.status === 'fulfilled' || isBrokenPipe(fed.reason);
    if (ffmpeg.exitCode !== 0 && isOwnFailure)
      throw new Error(`ffmpeg could not write ${file}: ${complaint.trim()}`);
    if (fed.status === 'rejected') throw fed.reason;
    fs.renameSync(unfinished, file);
  } finally {
    fs.rmSync(unfinished, { force: true });
  }
}
