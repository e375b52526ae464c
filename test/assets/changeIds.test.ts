import { expect } from 'chai';
import fs from 'node:fs';

const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

describe('saved games of Spot the Difference', () => {
  it('find every picture and change that format version 1 could name', () => {
    for (const [picture, ids] of Object.entries(read('test/fixtures/v1/changeIds.json'))) {
      const { changes } = read(`assets/spot/${picture}/changes.json`);
      expect(changes.map(({ id }) => id), picture).to.include.members(ids.split(' '));
    }
  });
});
