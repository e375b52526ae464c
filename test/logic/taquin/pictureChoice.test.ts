import { expect } from 'chai';
import { readdirSync } from 'node:fs';
import { ALL_LEVELS } from '../../../src/logic/journey/levels';
import { chosenPicture, USUAL_PICTURE } from '../../../src/logic/taquin/pictureChoice';
import { levelAt } from './kit';

const PICTURES = readdirSync('assets/pictures').flatMap((category) =>
  readdirSync(`assets/pictures/${category}`),
);
const chosen = (parameters, mode = 'picture') => chosenPicture({ mode, parameters }, PICTURES);

describe('the picture of a Taquin deal', () => {
  it('is the one named, however it is written, or else the usual one', () => {
    const named = [{ picture: 'Forest Pond' }, { picture: 'PHOTO' }, {}];
    expect(named.map((parameters) => chosen(parameters))).to.eql(['forest-pond', 'photo', USUAL_PICTURE]);
  });

  it('is none in another mode', () => {
    expect(chosen({}, '4x4')).to.equal(undefined);
  });

  it('is refused by name if there is no such picture', () => {
    expect(() => chosen({ picture: 'moon' })).to.throw(/badChoice.*"picture".*"moon".*"farm".*"photo"/);
  });

  it('exists, in every level that names one', () => {
    expect(PICTURES).to.include.members(ALL_LEVELS.flatMap((level) => levelAt(level).picture ?? []));
  });
});
