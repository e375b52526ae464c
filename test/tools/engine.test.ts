import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { ALIASES } from '../../engine/aliases.js';

describe('the trimmed libraries', () => {
  // Webpack ignores an alias that matches nothing, so a file that an upgrade moves would be bundled again.
  it('name only files that exist', () => {
    const files = Object.entries(ALIASES)
      .flat()
      .filter((name) => name && path.isAbsolute(name));
    expect(files.filter((file) => !fs.existsSync(file))).to.eql([]);
  });
});
