import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../../../tools/build/sha256.js';

/** Puts a build on a host's folder, in place of whatever was there. */
export function upload(build, host) {
  fs.rmSync(host, { recursive: true, force: true });
  fs.cpSync(build, host, { recursive: true });
}

/** Uploads what a later build would be, without the wait for one: every script and style sheet has a new hash. */
export function uploadNext(build, host) {
  upload(build, host);
  const read = (name) => fs.readFileSync(path.join(build, name), 'utf8');
  const names = fs.readdirSync(build).filter((name) => /\.(js|css|html|txt)$/.test(name));
  const hashes = names.flatMap((name) => /\.([0-9a-f]{8})\./.exec(name)?.[1] ?? []);
  const renew = (text) => text.replace(new RegExp(hashes.join('|'), 'g'), (hash) => `${hash}-next`);
  let worker = renew(read('service-worker.js'));
  for (const name of names) {
    const content = renew(read(name));
    worker = worker.replace(sha256(read(name)), sha256(content));
    fs.rmSync(path.join(host, name));
    fs.writeFileSync(path.join(host, renew(name)), content);
  }
  fs.writeFileSync(path.join(host, 'service-worker.js'), worker);
}
