import { expect } from 'chai';
import { PhotoFile } from '../../../src/platform/storage/PhotoFile';
import { TROUBLE } from './fakeBrowser';

function device() {
  const stored = new Map();
  const self = { stored, trouble: undefined };
  const call =
    (name, effect) =>
    async (...values) => (self.trouble?.(name), effect(...values));
  const backend = {
    getItem: call('getItem', (key) => stored.get(key) ?? null),
    setItem: call('setItem', (key, value) => stored.set(key, value)),
    removeItem: call('removeItem', (key) => stored.delete(key)),
    keys: call('keys', () => [...stored.keys()]),
  };
  return Object.assign(self, { visit: () => new PhotoFile(backend) });
}

const photo = (name) => new Blob([name]);
const nameIn = async (photos, seed = undefined) => (await photos.read(seed))?.text();

describe('the player’s photo', () => {
  it('is there on the next visit', async () => {
    const phone = device();
    const photos = phone.visit();
    expect(await nameIn(photos)).to.equal(undefined);
    expect(await photos.keep(photo('cat'))).to.equal(true);
    expect(await nameIn(phone.visit(), 'any seed')).to.equal('cat');
  });

  it('stays with a saved game, however many are chosen after it, and goes once that game has', async () => {
    const phone = device();
    const photos = phone.visit();
    await photos.keep(photo('cat'));
    await photos.keep(photo('dog'), 'saved');
    await photos.keep(photo('owl'), 'saved');
    expect([await nameIn(phone.visit(), 'saved'), await nameIn(phone.visit(), 'new')]).to.eql(['cat', 'owl']);
    await photos.keep(photo('fox'));
    expect([...phone.stored.keys()]).to.eql(['own-photo']);
  });

  for (const trouble of ['full', 'denied']) {
    it(`lasts for the visit where storage is ${trouble}, and costs no earlier one`, async () => {
      const phone = device();
      const photos = phone.visit();
      await photos.keep(photo('cat'));
      phone.trouble = TROUBLE[trouble];
      expect([await photos.keep(photo('dog')), await nameIn(photos, 'seed')]).to.eql([false, 'dog']);
      phone.trouble = undefined;
      expect(await nameIn(phone.visit())).to.equal('cat');
    });
  }

  it('is absent where the record is not a file', async () => {
    const phone = device();
    phone.stored.set('own-photo', '{}');
    expect(await nameIn(phone.visit())).to.equal(undefined);
  });
});
