import { expect } from 'chai';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Saves, replays and links name a level by its number, and would be played on whatever took its place. */
const CHECKSUMS = {
  anagram: '07adf38e53fa035f',
  maze: '9af016bab326974b',
  spot: '0795b6c650d46c48',
  taquin: '69f7c138d856709f',
  trigame: 'bdb987bbef8db82b',
};

describe('the released levels', () => {
  for (const [game, checksum] of Object.entries(CHECKSUMS))
    it(`of ${game} are as they were, but for their notes`, () => {
      const file = readFileSync(`assets/${game}/levels.json`, 'utf8');
      const levels = JSON.stringify(JSON.parse(file, (key, value) => (key === 'point' ? undefined : value)));
      expect(createHash('sha256').update(levels).digest('hex').slice(0, 16)).to.equal(checksum);
    });
});
