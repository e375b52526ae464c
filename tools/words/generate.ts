import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { classify } from './classify';
import { frozenRoles } from './lists';
import { fingerprint, pack, packCommon } from './pack';
import { readScowl } from './scowl';

const standings = classify(readScowl(process.argv[2] ?? '/usr/share/dict/scowl'));
const text = pack(standings, frozenRoles());
const source = fingerprint(standings);
writeFileSync(new URL('../../assets/anagram/words.txt', import.meta.url), text);
writeFileSync(
  new URL('../../assets/anagram/common-words.txt', import.meta.url),
  packCommon(standings, frozenRoles()),
);
writeFileSync(new URL('fingerprint.json', import.meta.url), `${JSON.stringify(source, null, 2)}\n`);

console.table(source, ['count']);
console.log(`${text.length} bytes, ${gzipSync(text).length} with gzip`);
