import { expect } from 'chai';
import { breaches } from '../../tools/package/limits';
import { PORTALS } from '../../tools/package/portals';

const [itch, poki] = PORTALS.map(({ limits }) => limits);
const site = (files = {}, page = '<script src="main.js"></script>') => ({
  'index.html': Buffer.from(page),
  ...files,
});
const many = (count, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.avif`, new Uint8Array(bytes)]));

describe('a portal’s limits', () => {
  it('allow a package that is just at them', () => {
    expect(breaches(site(many(999, 1)), itch)).to.eql([]);
  });

  const CASES = {
    'the number of files is 1001, and the limit is 1000': [site(many(1000, 1)), itch],
    'the total size is 9.00 MB, and the limit is 8.00 MB': [site(many(9, 1e6)), poki],
    'the download before play is 6.00 MB': [site({ 'main.js': new Uint8Array(6e6) }), poki],
    'the size of 0.avif is 2.00 MB': [site(many(1, 2e6)), { ...itch, fileBytes: 1e6 }],
    'is 241, and the limit is 240': [site({ ['a'.repeat(241)]: [] }), itch],
    'the name my song.mp3 has a character': [site({ 'my song.mp3': [] }), itch],
    'no index.html at the root': [{ 'dist/index.html': [] }, itch],
    'refers to /main.js': [site({}, '<script src=/main.js></script>'), itch],
  };
  for (const [reason, [files, limits]] of Object.entries(CASES)) {
    it(`refuse one with the reason "${reason}"`, () => {
      const reasons = breaches(files, limits);
      expect(reasons).to.have.length(1);
      expect(reasons[0]).to.include(reason);
    });
  }
});
