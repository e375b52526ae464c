import { expect } from 'chai';
import { Random } from '../../../src/logic/core/Random';
import { dailyDeal } from '../../../src/logic/daily/day';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { Timeline } from '../../../src/logic/replay/Timeline';
import { Puzzle } from '../../../src/logic/taquin/Puzzle';
import { analyse } from '../../../src/logic/taquin/review/analyse';
import { judge } from '../../../src/logic/taquin/review/judge';
import { trailOf } from '../../../src/logic/taquin/review/Trail';
import { solveLevel } from '../../../src/logic/taquin/solveLevel';
import { quickSolve, solve } from '../../../src/logic/taquin/solver';
import { positionsOn } from '../../../src/logic/taquin/tiles';
import { lessonAt } from '../../../src/scenes/taquin/review/lesson';
import { reportOf } from '../../../src/scenes/taquin/review/report';
import { en } from '../../../src/text/en';
import { reviewWords } from '../../../src/text/taquin/review';
import { Prover } from '../../../tools/levels/taquin/Prover';
import { rowByRow } from '../../../tools/levels/taquin/rowByRow';
import { dealt } from '../../kits';
import { definition } from './kit';

/** Every report of a game's analysis, and the study that the last one gives. */
function reviewed(session) {
  const timeline = new Timeline(definition, session.content, session.replay);
  const trail = trailOf(timeline);
  const reports = [];
  for (let slices = analyse(trail.walk), slice; !slice?.done;) {
    slice = slices.next();
    if (slice.value) reports.push(slice.value);
  }
  const { opening, route } = trail.walk;
  const analysis = reports.at(-1);
  const study = { timeline, ...trail, ...analysis, ...judge(trail, analysis.distances) };
  const lesson = (entry, words = reviewWords.en) =>
    lessonAt(study, entry, timeline.sessionAt(timeline.after(entry)).rules, words);
  return {
    ...study,
    reports,
    lesson,
    positions: positionsOn(route, opening.tiles),
    report: reportOf(study, reviewWords.en, en.format),
  };
}

/** Arrows, taps that slide whole rows, undos and hints. */
function wander(session, turns, random) {
  while (session.actions < turns && !session.rules.outcome) {
    const roll = random.below(10);
    if (roll === 0) session.undo();
    else if (roll === 1) session.takeHint();
    else session.play(random.pick([...DIRECTIONS, ...session.rules.state.tiles]));
  }
  return session;
}

function finish(session) {
  const { tiles, columns } = session.rules.state;
  const { level } = session.content;
  for (const tile of level ? solveLevel(level, tiles) : quickSolve(tiles, columns)) session.play(tile);
  return session;
}

function played(board, moves) {
  const session = dealt('taquin', { mode: '3x3', seed: 'a', parameters: { board } });
  for (const move of moves) session.follow(move);
  return reviewed(session);
}

function methodical(mode, seed) {
  const session = dealt('taquin', { mode, seed });
  const { state, layout } = session.rules;
  for (const tile of rowByRow({ ...state, layout }, 0.2, Random.stream(seed, 'player'))) session.play(tile);
  return reviewed(session);
}

let largeReview;
const large = () => (largeReview ??= methodical('5x5', 'a'));

/** The distance of all 181,440 positions of the 3×3, breadth first from the goal. It shares no code with the game. */
function everyDistance() {
  const distances = new Map([['123456780', 0]]);
  for (const [position, distance] of distances) {
    const gap = position.indexOf('0');
    for (const cell of [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]) {
      if (!position[cell]) continue;
      const next = position.replace(position[cell], '.').replace('0', position[cell]).replace('.', '0');
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

describe("Taquin's Review", function () {
  this.timeout(60_000);

  it('agrees with an independent breadth-first search on 3×3 games', () => {
    const table = everyDistance();
    expect(table.size).to.equal(181_440);
    const truth = (tiles) => table.get(tiles.join(''));
    let slipsSeen = 0;
    for (let game = 0; game < 45; game++) {
      const mode = ['classic', '3x3', 'picture'][game % 3];
      const random = Random.stream(String(game), 'player');
      const session = wander(dealt('taquin', { mode, seed: `${game}`, atOnce: game % 2 > 0 }), 50, random);
      // Some are left unfinished, and so have no solved end to work back from.
      if (game % 5 > 0 && !session.rules.outcome) finish(session);
      const review = reviewed(session);
      const { distances, positions, timeline, report, slips, faults } = review;
      expect(distances.map(({ distance }) => distance)).to.eql(positions.map(truth));
      expect(report.isEstimate).to.equal(false);

      // What the player is shown is checked against the rules' own positions, and not the analysis's.
      const before = (entry) => timeline.sessionAt(timeline.after(entry));
      for (const [entry, { value }] of report.chart.points.entries()) {
        const { state, awaitsShuffle } = before(entry).rules;
        expect(value).to.equal(truth(awaitsShuffle ? state.start : state.tiles));
      }
      const wasted = ({ rules }) =>
        rules.score + truth(rules.awaitsShuffle ? rules.state.start : rules.state.tiles);
      for (const [entry, [, move]] of timeline.log.entries()) {
        expect(faults.has(entry)).to.equal(
          move !== 'undo' && wasted(before(entry + 1)) > wasted(before(entry)),
        );
        if (!faults.has(entry)) continue;
        const instead = before(entry);
        expect(instead.play(review.lesson(entry).best.tile)).not.to.have.property('refused');
        expect(wasted(instead)).to.equal(wasted(before(entry)));
      }
      expect(slips.reduce((sum, { cost }) => sum + cost, 0)).to.equal(wasted(session) - wasted(before(0)));
      slipsSeen += slips.length;
    }
    expect(slipsSeen).to.be.above(300);
  });

  it('agrees with the levels’ prover round pins, among twins, and with the gap ending elsewhere', () => {
    for (const level of ['10', '17', '18', '20', '23', '25', '28', '33']) {
      const session = dealt('taquin', { mode: 'journey', seed: 'a', parameters: { level } });
      const { walk, positions, distances } = reviewed(
        finish(wander(session, 10, Random.stream(level, 'player'))),
      );
      const prover = new Prover(new Puzzle(walk.opening));
      const truth = positions.map((tiles) => [prover.shortestRoutes(tiles)[0].length, true]);
      expect(distances.map(({ distance, isExact }) => [distance, isExact])).to.eql(truth);
    }
  });

  it('estimates a 4×4 at first, and ends with the distances that the solver finds one by one', () => {
    const { reports, positions, distances } = methodical('4x4', 'b');
    const [first] = reports;
    expect([first.distances[0].isExact, first.distances.at(-10).isExact]).to.eql([false, true]);
    expect(first.progress).to.be.within(0.05, 0.95);
    expect(reports.at(-1).progress).to.equal(undefined);
    expect(distances.every(({ isExact }) => isExact)).to.equal(true);
    for (let index = 0; index < positions.length; index += 9)
      expect(distances[index].distance).to.equal(solve(positions[index], 4).length);
    for (const report of reports)
      for (const [index, { distance, isExact }] of report.distances.entries())
        if (isExact) expect(distance).to.equal(distances[index].distance);
  });

  it('calls the far part of a 5×5 an estimate, which still goes by single steps down to the exact end', () => {
    const { reports, report, lesson, slips } = large();
    for (const { distances } of reports) {
      const steps = distances.slice(1).map(({ distance }, index) => distance - distances[index].distance);
      expect(new Set(steps)).to.eql(new Set([-1, 1]));
      expect(distances.at(-1)).to.include({ distance: 0, isExact: true });
    }
    expect(report.isEstimate).to.equal(true);
    expect(report.verdict.detail).to.match(/^Best possible about \d+$/);
    expect(lesson(slips[0].entry).note.line).to.include('(estimate)');
    expect(lesson(slips.at(-1).entry).note.line).to.include('was shorter');
  });

  it('marks only the costliest of very many slips, and still explains each', () => {
    const { slips, report, lesson } = large();
    const marked = report.marks.map(({ at }) => at.entries);
    const costs = (isMarked) =>
      slips.filter(({ entry }) => marked.includes(entry) === isMarked).map(({ cost }) => cost);
    expect(marked.length).to.be.within(1, 12);
    expect(report.nextMark).to.equal('Next big slip');
    expect(Math.min(...costs(true))).to.be.at.least(Math.max(...costs(false)));
    for (const { entry } of slips) expect(lesson(entry).best.tile).to.be.a('number');
  });

  it('counts wrong moves in a row as one slip, and names the best move', () => {
    const { lesson, report } = played('1,2,3,4,5,6,7,0,8', [5, 2, 2, 5, 8]);
    expect(report.verdict).to.deep.include({
      line: '3 of your 5 moves brought you closer.',
      detail: 'Best possible 1',
    });
    expect(report.verdict.ring.figure).to.equal('60%');
    expect(report.marks.map(({ at }) => at.entries)).to.eql([0]);
    expect(lesson(0).note).to.eql({
      grade: 'bad',
      title: 'Your one slip cost you 4 moves',
      line: 'You slid 5 down. Sliding 8 left was shorter.',
    });
    expect([lesson(0).played.cell, lesson(0).best.cell]).to.eql([4, 8]);
    expect(lesson(2).note).to.include({ grade: 'good', title: '3 moves from solved' });
    expect(lesson(5).note).to.include({
      title: 'Solved in 5 moves',
      line: 'Your one slip cost you 4 moves.',
    });
  });

  it('says where a row slide should have stopped', () => {
    const { lesson } = played('1,2,3,0,4,6,7,5,8', [6, 6, 5, 8]);
    expect(lesson(0).note.line).to.equal('You slid 2 tiles at once. Sliding 4 left was shorter.');
  });

  it('charges nothing for a slip that was undone', () => {
    const { lesson, report } = played('1,2,3,4,5,6,7,0,8', [7, 'undo', 8]);
    expect(lesson(0).note.title).to.equal('Your one slip, which you undid');
    expect(lesson(1).note.line).to.equal('Here you took a move back.');
    expect(lesson(3).note.line).to.equal('No slip cost you a move.');
    expect(report.verdict.line).to.include('1 of 2 moves');
  });

  it('keeps its highest praise for a game with no slip and no hint', () => {
    const titleOf = (moves) => played('1,2,3,4,5,6,7,0,8', moves).report.verdict.title;
    expect([titleOf([8]), titleOf(['hint', 8])]).to.eql(['Perfect solving', 'Solved with help']);
  });

  it('shows the way on from where a daily was given up, in every language', () => {
    const session = dealt('taquin', dailyDeal('2027-01-03'));
    session.play('giveUp');
    const { report, lesson } = reviewed(session);
    expect(report.verdict).to.eql({
      title: 'Not solved',
      line: 'No tile was moved.',
      detail: `Best possible ${session.rules.par}`,
    });
    for (const words of Object.values(reviewWords)) {
      const { note, best } = lesson(1, words);
      expect(note.line).to.include(words.next.giveUp).and.include(best.tile);
    }
  });
});
