import { expect } from 'chai';
import fc from 'fast-check';
import { writeBackup } from '../../../src/logic/records/backup/backupFile';
import { writeSpreadsheet } from '../../../src/logic/records/backup/spreadsheet';
import { Problem } from '../../../src/logic/core/Problem';
import {
  fakeBrowser,
  game,
  result,
  save,
  saveOf,
  TROUBLE,
  wrapped,
} from '../../platform/storage/fakeBrowser';
import { BACKUP, exportFrom, importInto, read, RECORDS } from './sample';

const RANKINGS = 'rankings/spot/classic';
const tabWith = (records) =>
  fakeBrowser(Object.fromEntries(Object.entries(records).map(([key, data]) => [key, wrapped(data)]))).visit();
const attempt = (score) => ({ outcome: 'won', score, ticks: 1, endedAt: 1, offset: 0, helped: false });

describe('an export', () => {
  it('holds every record, in ASCII, and nothing that was set aside', async () => {
    const text = await exportFrom(await fakeBrowser({ ...RECORDS, 'damaged/daily/1': 7 }).visit());
    expect(read(text)).to.eql(read(BACKUP));
    expect(JSON.parse(text).records).to.have.keys(
      Object.keys(RECORDS).map((key) => (key === 'daily' ? 'daily/2026-12' : key)),
    );
    expect(text).to.match(/^[\n -~]+$/);
  });

  it('rescues what storage would not take, and the import says that it did not last', async () => {
    const tab = await fakeBrowser().visit(TROUBLE.denied);
    expect(await importInto(tab, BACKUP)).to.include({ stored: false, saves: 6 });
    expect(read(await exportFrom(tab))).to.eql(read(BACKUP));
  });
});

describe('an import', () => {
  it('counts what is new, and nothing the second time', async () => {
    const tab = await tabWith({});
    const report = { results: 5, saves: 6, clashes: [], unknown: 0, stored: true };
    expect(await importInto(tab, BACKUP)).to.eql(report);
    expect(await importInto(tab, BACKUP)).to.eql({ ...report, results: 0, saves: 0 });
  });

  it('twice equals once, whatever was here', async () => {
    // An id always has the same score, as a real result does. Few scores make many ties at the cut.
    const ids = fc.uniqueArray(fc.nat(400), { maxLength: 200, size: 'max' });
    const records = fc.record(
      {
        [RANKINGS]: ids.map((all) => all.map((id) => result(String(id), id % 4))),
        'save/maze': fc
          .tuple(fc.nat(2), fc.boolean())
          .map(([ticks, moved]) => ({ ...save('a', ticks), moved })),
        'notes/spot': fc.shuffledSubarray(['a', 'b', 'c']),
        'daily/2025-01': fc.dictionary(
          fc.constantFrom('2025-01-01', '2025-01-02'),
          fc.record({ spot: fc.nat().map(attempt) }),
        ),
        settings: fc.record({
          name: fc.string(),
          muted: fc.boolean(),
          learned: fc.subarray(['spot', 'maze']),
        }),
      },
      { requiredKeys: [] },
    );
    const property = fc.asyncProperty(records, records, async (mine, theirs) => {
      const tab = await tabWith(mine);
      await importInto(tab, writeBackup(theirs));
      const once = read(await exportFrom(tab));
      expect(await importInto(tab, writeBackup(theirs))).to.include({ results: 0, saves: 0 });
      expect(read(await exportFrom(tab))).to.eql(once);
    });
    await fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  });

  it('merges results in rank order, and cuts a name to what could be typed', async () => {
    const tab = await tabWith({ [RANKINGS]: [result('a', 5)] });
    const theirs = [
      { ...result('b', 9), name: 'x'.repeat(99) },
      { ...result('a', 5), name: 'Old' },
    ];
    await importInto(tab, writeBackup({ [RANKINGS]: theirs }));
    const { results } = await tab.records.rankings(game('spot'), 'classic');
    expect(results).to.eql([{ ...result('b', 9), name: 'x'.repeat(15) }, result('a', 5)]);
  });

  it('keeps the daily results and the settings chosen here', async () => {
    const date = '2025-01-01';
    const tab = await tabWith({
      'daily/2025-01': { [date]: { spot: attempt(1) } },
      settings: { name: 'Ana', modes: { maze: 'a' } },
    });
    const theirs = {
      'daily/2025-01': { [date]: { spot: attempt(2), maze: attempt(3) } },
      [`daily-save/${date}/spot`]: { ...save('a'), origin: { kind: 'daily', date } },
      settings: { name: 'Bo', language: 'cs', song: 'own', modes: { maze: 'b', spot: 'c' } },
    };
    await importInto(tab, writeBackup(theirs));
    expect(await tab.records.daily.results(date)).to.eql({ spot: attempt(1), maze: attempt(3) });
    expect(await tab.records.daily.unfinished()).to.eql([]);
    expect(tab.preferences.now).to.deep.include({
      name: 'Ana',
      language: 'cs',
      song: 'meadow',
      modes: { maze: 'a', spot: 'c' },
    });
  });

  it('keeps a game begun here and reports the other, but replaces an untouched deal', async () => {
    const tab = await tabWith({
      'save/spot': save('mine'),
      'save/maze': { ...save('mine', 0), moved: false },
    });
    const { clashes } = await importInto(
      tab,
      writeBackup({ 'save/spot': save('theirs'), 'save/maze': save('theirs') }),
    );
    expect(clashes.map(({ slot, game, save }) => [slot.key, game, save])).to.eql([
      ['save/spot', 'spot', save('theirs')],
    ]);
    expect(await tab.records.loadSave(saveOf('spot'))).to.eql(save('mine'));
    expect(await tab.records.loadSave(saveOf('maze'))).to.eql(save('theirs'));
  });

  it('counts the records that it does not know, and stores none of them', async () => {
    const tab = await tabWith({});
    const theirs = {
      'save/chess': save('a'),
      'rankings/maze/practice': [],
      'ending/a': {},
      'save/spot/x': save('a'),
    };
    expect(await importInto(tab, writeBackup(theirs))).to.include({ unknown: 4 });
    expect(await tab.store.keys('')).to.eql([]);
  });
});

describe('a backup file', () => {
  const plain = JSON.stringify(JSON.parse(BACKUP), null, '\t');
  for (const [name, content] of Object.entries({
    'tabs and newlines': plain,
    CRLF: plain.replaceAll('\n', '\r\n'),
    'lone CR': plain.replaceAll('\n', '\r'),
    'a second byte-order mark': `\ufeff${plain}`,
    'a web page’s no-break spaces': plain.replaceAll('\t', '\u00a0'),
    'blank lines and DOS’s end mark': `\n${plain} \n\n\x1a`,
  })) {
    it(`reads the same with ${name}`, () => expect(read(content)).to.eql(read(BACKUP)));
  }

  const edited = (fields) => JSON.stringify({ ...JSON.parse(BACKUP), ...fields });
  const deep = writeBackup({ 'save/spot': save('a') }).replace(
    '"state":{}',
    `"state":${'['.repeat(1e5)}${']'.repeat(1e5)}`,
  );
  for (const [name, content, kind, place] of [
    ['empty', '', 'notBackup'],
    ['a picture', String(Buffer.from('89504e470d0a1a0a', 'hex')), 'notBackup'],
    ['other JSON', '{"name":"pentarcade-backup"}', 'notBackup'],
    ['the rankings as CSV', writeSpreadsheet([['Game']], ','), 'notBackup'],
    ['cut short', BACKUP.slice(0, -9), 'backupSyntax'],
    ['in a legacy encoding', String(Buffer.from(plain, 'latin1')), 'backupEncoding'],
    ['from a newer version', edited({ version: 99, records: 0 }), 'backupNewer'],
    ['without a version', edited({ version: undefined }), 'backupDamaged', 'version'],
    ['with a list of records', edited({ records: [] }), 'backupDamaged', 'records'],
    [
      'with a wrong score',
      writeBackup({ [RANKINGS]: [result('a'), result('b', -1)] }),
      'backupDamaged',
      `${RANKINGS}.1.score`,
    ],
    [
      'with a save under the wrong key',
      writeBackup({ 'daily-save/2025-01-01/spot': save('a') }),
      'backupDamaged',
      'daily-save/2025-01-01/spot.origin',
    ],
    [
      'with a save of no known mode',
      writeBackup({ 'save/trigame': save('a') }),
      'backupDamaged',
      'save/trigame.deal.mode',
    ],
    ['nested without end', deep, 'backupDamaged', 'save/spot'],
  ]) {
    it(`is refused when ${name}`, () => {
      const refused = expect(() => read(content))
        .to.throw(Problem)
        .that.includes({ kind });
      if (place) refused.with.nested.property('details.place', place);
    });
  }

  const good = writeBackup({ 'notes/spot': ['farm'], [RANKINGS]: [result('a'), result('b', 77)] });
  const faultIn = (content) => {
    try {
      read(content);
    } catch ({ kind, details: { line, column } }) {
      return [kind, content.split(/\r\n?|\n/)[line - 1]?.slice(column - 1)];
    }
  };
  // Each with what stands at the line and column.
  for (const [name, from, to, kind, there] of [
    ['a stray comma', '"farm"]', '"farm",]', 'backupSyntax', /^],$/],
    ['a missing comma', '"farm"],', '"farm"]', 'backupSyntax', /^"rankings/],
    ['curly quotation marks', '"farm"', '“farm”', 'backupSyntax', /^“farm/],
    ['a wrapped line', 'farm', 'fa\nrm', 'backupSyntax', /^"fa$/],
    ['a wrong bracket', '"farm"]', '"farm"}', 'backupSyntax', /^},$/],
    ['words after it', /$/, 'Sent from my phone', 'backupSyntax', /^Sent/],
    ['its end cut off', /,"score":77.*/s, '', 'backupSyntax', /^$/],
    ['a lost letter', 'farm', 'f\ufffdrm', 'backupEncoding', /^\ufffdrm/],
    ['a wrong value', ':77', ':-77', 'backupDamaged', /^-77/],
    ['a missing value', '"score":77,', '', 'backupDamaged', /^{"id":"b"/],
    ['a wrong version', '"version":2', '"version":"2"', 'backupDamaged', /^"2"/],
  ]) {
    it(`with ${name} is refused with the line and column, whatever its line endings`, () => {
      for (const ending of ['\n', '\r\n', '\r']) {
        const [found, text] = faultIn(good.replace(from, to).replaceAll('\n', ending));
        expect(found).to.equal(kind);
        expect(text).to.match(there);
      }
    });
  }

  it('is refused, without running out of stack, when it is as large as may be', () => {
    for (const filler of ['[[', '\\"', '"\\', '\n\n'])
      expect(faultIn(`{"format":"pentarcade-backup","a":${filler.repeat(2_400_000)}`)[0]).to.equal(
        'backupSyntax',
      );
  });
});

describe('a spreadsheet', () => {
  const text = (rows) => writeSpreadsheet(rows, ',');

  it('has a byte-order mark, the given separator and CRLF, whatever its cells hold', () => {
    const rows = [['Ана 🦊', 12, { dateTime: '2025-03-09 18:05' }], ['a,b;"c"\td\n']];
    expect(text(rows)).to.equal('\ufeff"Ана 🦊",12,2025-03-09 18:05\r\n"a,b;""c"" d "\r\n');
    expect(writeSpreadsheet(rows, ';')).to.equal('\ufeff"Ана 🦊";12;2025-03-09 18:05\r\n"a,b;""c"" d "\r\n');
  });

  it('holds no formula even when it is split at the wrong separator', () => {
    expect(text([['a;=1+1;'], ['a, "@b']])).to.equal(`\ufeff"a;'=1+1;"\r\n"a,' ""@b"\r\n`);
  });

  it('keeps as text a name that looks like a formula, a number or a date', () => {
    for (const name of ['=1+1', '+1', '-1', '@SUM(A1)', ' =1+1', '＝1+1', '007', '1/2'])
      expect(text([[name]])).to.equal(`\ufeff"'${name}"\r\n`);
  });
});
