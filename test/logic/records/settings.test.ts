import { expect } from 'chai';
import * as v from 'valibot';
import {
  mergeSettings,
  SettingsSchema,
  songChoiceOf,
  songFields,
  SONGS,
} from '../../../src/logic/records/settings';

const settings = (stored) => v.parse(SettingsSchema, stored);
const CHOICES = ['game', ...SONGS];

describe('the choice of song', () => {
  it('is each game’s own, unless an older record holds a song other than the default', () => {
    const stored = [{}, ...SONGS.map((song) => ({ song }))];
    expect(stored.map(settings).map(songChoiceOf)).to.eql(['game', 'game', 'arcade', 'night', 'own']);
  });

  it('is stored as it was made', () => {
    expect(CHOICES.map(songFields).map(settings).map(songChoiceOf)).to.eql(CHOICES);
  });

  it('comes from a backup only where none was made here, and never as a file that is missing', () => {
    for (const mine of CHOICES) {
      for (const theirs of CHOICES) {
        const merged = mergeSettings(settings(songFields(mine)), settings(songFields(theirs)));
        expect(songChoiceOf(merged)).to.equal(mine === 'game' && theirs !== 'own' ? theirs : mine);
      }
    }
  });
});
