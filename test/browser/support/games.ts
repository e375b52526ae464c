import fs from 'node:fs';
import { PICTURE_WIDTH } from '../../../src/logic/spot/picture';
import { Words } from '../../../src/logic/anagram/Words';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { Random } from '../../../src/logic/core/Random';
import { quickSolve } from '../../../src/logic/taquin/solver';
import { layOut } from '../../../src/objects/anagram/layout';
import { dailyLevel } from '../../../src/logic/trigame/daily/book';
import { BOOK } from '../../logic/trigame/kit';
import { askedIn, enterWords, finishTimedHunt } from './hunts';
import { winMazeLevel } from './mazeLevels';
import { cellCentre } from './Player';
import { lookAtPair, onCopy } from './spotByEye';

let dictionary;
export const words = () =>
  (dictionary ??= Words.readAll(fs.readFileSync('assets/anagram/words.txt', 'utf8')));

export const tilesOf = ({ board }) => board.flatMap((row) => row.split(' ').map(Number));

/** The slides that solve a Taquin board, each as the cell to tap and the arrow to press. */
export function slidesFor(tiles, columns) {
  const now = [...tiles];
  return quickSolve(tiles, columns).map((tile) => {
    const [cell, gap] = [now.indexOf(tile), now.indexOf(0)];
    [now[cell], now[gap]] = [0, tile];
    return {
      tile,
      cell,
      direction: { 1: 'right', [-1]: 'left', [columns]: 'down', [-columns]: 'up' }[gap - cell],
    };
  });
}

async function slideTiles(player, most) {
  const now = await player.snapshot();
  const columns = now.board[0].split(' ').length;
  for (const { cell, direction } of slidesFor(tilesOf(now), columns).slice(0, most)) {
    if (player.touch) await player.tap(cellCentre(now.areas[0], columns, cell, now.board.length));
    else await player.key(direction);
  }
}

/** Going round the arrows may never win a daily puzzle, so that is solved from its date. */
async function finishTriGame(player) {
  const { mode, seed } = await player.snapshot();
  if (mode !== 'daily') return slidePieces(player, 3000);
  while ((await player.snapshot()).score > 0) await player.key('u');
  for (const move of dailyLevel(BOOK, seed).solution) await player.steer(move);
}

async function slidePieces(player, most) {
  for (let move = 0; move < most && !(await player.snapshot()).outcome; move++) {
    await player.steer(['left', 'down', 'right', 'up'][move % 4]);
    // A blocked game of gems waits for a rescue, until E ends it.
    if (move % 4 === 3 && (await player.snapshot()).mode === 'gems') await player.key('e');
  }
}

/** Spells out a word: by typing, or on a phone by tapping the three-by-three rack. */
async function spell(player, word) {
  if (!player.touch) {
    for (const letter of word.toLowerCase()) await player.key(letter);
    return;
  }
  const { board, areas } = await player.snapshot();
  const rack = [...board[0]];
  for (const letter of word) {
    const place = rack.indexOf(letter);
    rack[place] = '';
    await player.tap(cellCentre(layOut(areas[0]).sockets[place], 1, 0));
  }
}

/**
 * How a player gets on in each game, with real input and knowing only the screen.
 * `setUp` passes any first screen, `begin` makes some progress, and `finish` plays on to the end.
 */
export const GAMES = {
  anagram: {
    title: 'Anagram Magic',
    modes: ['classic', 'relaxed', 'hunt'],
    winLevel: async (player) => enterWords(player, askedIn(await player.snapshot())),
    async setUp(player) {
      await player.press('9 Random Letters');
      await player.press(/^Play$/);
    },
    async begin(player) {
      await spell(player, (await player.snapshot()).board[0].slice(0, 2));
    },
    async finish(player) {
      if ((await player.snapshot()).mode === 'hunt') return finishTimedHunt(player);
      for (let now = await player.snapshot(); ; now = await player.snapshot()) {
        for (let left = now.board[1].length; left > 0; left--) {
          await (player.touch
            ? player.tap(cellCentre(layOut(now.areas[0]).answer, 1, 0))
            : player.key('Backspace'));
        }
        await spell(player, words().longestFamiliar(now.board[0])[0] ?? '');
        await (player.touch ? player.press('I am done') : player.key('Enter'));
        if ((await player.snapshot()).outcome) return;
        await (player.touch ? player.press('Next Round') : player.key('Enter'));
      }
    },
  },
  spot: {
    title: 'Spot the Difference',
    modes: ['classic', 'relaxed', 'expert'],
    setUp: (player) => player.press('Nature'),
    /** From the save, since the tutorial's hand is one more thing that differs. */
    async winLevel(player) {
      const saved = async () => (await player.stored())['level-save/spot']?.data;
      const { areas } = await player.until(async ({ seed }) => (await saved())?.deal.seed === seed);
      const scale = areas[0].width / PICTURE_WIDTH;
      for (const { x, y } of (await saved()).state.differences)
        await player.tap(onCopy(areas[0], { x: x * scale, y: y * scale }));
    },
    async begin(player) {
      player.seen = await lookAtPair(player);
      await player.tap(onCopy(player.seen.areas[0], player.seen.places[0]));
    },
    async finish(player) {
      const { areas, places } = player.seen ?? (await lookAtPair(player));
      player.seen = undefined;
      for (const [index, place] of places.entries()) await player.tap(onCopy(areas[index % 2], place));
    },
  },
  trigame: {
    title: 'TriGame',
    modes: ['easy', 'medium', 'hard', 'gems', 'endless'],
    begin: (player) => slidePieces(player, 4),
    finish: finishTriGame,
  },
  maze: {
    title: 'Coin Chase',
    winLevel: winMazeLevel,
    modes: ['classic', 'rush', 'arcade', 'practice', 'custom'],
    setUp: (player) => player.press(/^Play$/),
    async begin(player) {
      await player.steer('left');
      await player.until(({ score }) => score >= 1);
    },
    /**
     * Wanders until it is caught. Standing still would not do: in some mazes a lone ghost circles for ever.
     * With the page's clock installed, it skips the waiting.
     */
    async finish(player) {
      const random = Random.stream('wander', 'turns');
      await player.until(async ({ outcome }) => {
        if (outcome) return true;
        await player.steer(random.pick(DIRECTIONS));
        if (player.hasClock) await player.pass(1800);
      }, 90000);
    },
  },
  taquin: {
    title: 'Taquin',
    modes: ['classic', '3x3', '4x4', '5x5', 'custom', 'picture'],
    setUp: (player) => player.press(/^Play$/),
    async begin(player) {
      if (tilesOf(await player.snapshot()).join('') === '123456780')
        await player.tap({ x: 200, y: 300 }, 'button');
      await slideTiles(player, 1);
    },
    finish: (player) => slideTiles(player, Infinity),
  },
};

/** From a click on a card, or a route, to the board. */
export async function reachPlay(player, id) {
  const { screen } = await player.until((now) => now.game === id && now.screen !== 'loading');
  if (screen === 'setup') await GAMES[id].setUp(player);
  return player.sees('playing');
}

/** Lets a test move the page's clock forward. It keeps running in between. */
export async function installClock(player, time = undefined) {
  await player.page.clock.install({ time });
  player.hasClock = true;
}

/** From an open picture to the quickest ranked result there is. */
export async function findOneAndGiveUp(player) {
  await GAMES.spot.begin(player);
  await player.press('Give up');
  await player.key('Enter');
  return player.sees('results');
}
