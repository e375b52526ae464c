const RATE = 8000;

/** A second of a hum as a WAV file, for `setInputFiles`. */
export function songFile() {
  const samples = Buffer.from(Array.from({ length: RATE }, (_, index) => 128 + 20 * Math.sin(index / 4)));
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + samples.length, 4);
  // The format's length; plain samples in one channel; samples and bytes a second; one byte of 8 bits each.
  [16, 0x10001, RATE, RATE, 0x80001].forEach((word, index) => header.writeUInt32LE(word, 16 + index * 4));
  header.writeUInt32LE(samples.length, 40);
  return { name: 'hum.wav', mimeType: 'audio/wav', buffer: Buffer.concat([header, samples]) };
}
