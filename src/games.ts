import anagramCard from '../assets/anagram/card.svg';
import anagramHelp from '../assets/anagram/help.svg';
import mazeBoard from '../assets/maze/board.txt';
import lanternCard from '../assets/maze/card-lantern.svg';
import mazeCard from '../assets/maze/card.svg';
import lanternHelp from '../assets/maze/help-lantern.svg';
import mazeHelp from '../assets/maze/help.svg';
import spotCard from '../assets/spot/card.avif';
import spotHelp from '../assets/spot/help.svg';
import taquinCard from '../assets/taquin/card.svg';
import taquinHelp from '../assets/taquin/help.svg';
import trigameCard from '../assets/trigame/card.svg';
import trigameHelp from '../assets/trigame/help.svg';
import { tones } from './palette';
import type { GameScene, SceneServices } from './scenes/GameScene';
import type { GameInfo } from './ui/GameInfo';
import type { SetUp } from './ui/SetUpScreen';

export interface LoadedGame {
  scene: GameScene;
  /** The mode's first screen, if it has one. */
  setUp?: (mode: string) => SetUp | undefined;
}

export interface GameEntry extends GameInfo {
  /** Text files for BootScene to preload, by cache key. */
  maps?: Record<string, string>;
  load(services: SceneServices): Promise<LoadedGame>;
}

const anagram: GameEntry = {
  id: 'anagram',
  tone: tones.mint,
  original: 'petitPapillon/ProjectAnagramMagic',
  modes: [
    { id: 'classic', order: 'score' },
    { id: 'relaxed', order: 'score' },
  ],
  dailyMode: 'classic',
  parameters: { letters: 'position', rack: 'position' },
  looks: [{ id: 'classic', card: anagramCard, help: anagramHelp }],
  async load(services) {
    const [{ AnagramScene }, { pickLetters }] = await Promise.all([
      import(/* webpackChunkName: "anagram" */ './scenes/anagram/AnagramScene'),
      import(/* webpackChunkName: "anagram" */ './ui/anagram/pickLetters'),
    ]);
    const scene = new AnagramScene(services);
    return { scene, setUp: () => pickLetters(scene.dictionary) };
  },
};

const spot: GameEntry = {
  id: 'spot',
  tone: tones.pink,
  original: 'Sandra012/SpotTheDifference',
  modes: [
    { id: 'classic', order: 'score' },
    { id: 'relaxed', order: 'score' },
    { id: 'expert', order: 'score' },
  ],
  dailyMode: 'classic',
  parameters: { category: 'choice', picture: 'position' },
  looks: [{ id: 'classic', card: spotCard, help: spotHelp }],
  async load(services) {
    const [{ SpotScene }, { pickCategory }] = await Promise.all([
      import(/* webpackChunkName: "spot" */ './scenes/spot/SpotScene'),
      import(/* webpackChunkName: "spot" */ './ui/spot/pickCategory'),
    ]);
    return { scene: new SpotScene(services), setUp: () => pickCategory };
  },
};

const trigame: GameEntry = {
  id: 'trigame',
  tone: tones.cyan,
  original: 'Gago993/TriGame',
  modes: [
    { id: 'easy', order: 'race' },
    { id: 'medium', order: 'race' },
    { id: 'hard', order: 'race' },
    { id: 'endless', order: 'score' },
  ],
  dailyMode: 'easy',
  parameters: { board: 'position' },
  looks: [{ id: 'classic', card: trigameCard, help: trigameHelp }],
  async load(services) {
    const { TriGameScene } = await import(/* webpackChunkName: "trigame" */ './scenes/trigame/TriGameScene');
    return { scene: new TriGameScene(services) };
  },
};

const maze: GameEntry = {
  id: 'maze',
  tone: tones.yellow,
  original: 'sarka-stepankova/NPRG031-zp',
  modes: [
    { id: 'classic', order: 'score' },
    { id: 'arcade', order: 'score' },
    { id: 'practice' },
    { id: 'custom' },
  ],
  dailyMode: 'classic',
  parameters: { speed: 'choice', maze: 'choice' },
  looks: [
    { id: 'classic', card: mazeCard, help: mazeHelp },
    { id: 'lantern', card: lanternCard, help: lanternHelp },
  ],
  maps: { board: mazeBoard },
  async load(services) {
    const [{ MazeScene }, { mazeSetUp }] = await Promise.all([
      import(/* webpackChunkName: "maze" */ './scenes/maze/MazeScene'),
      import(/* webpackChunkName: "maze" */ './ui/maze/mazeSetUp'),
    ]);
    const scene = new MazeScene(services);
    return { scene, setUp: (mode) => mazeSetUp(mode, scene.classicBoard) };
  },
};

const taquin: GameEntry = {
  id: 'taquin',
  tone: tones.orange,
  original: 'tom2411/m1_prggraphique_opengles',
  modes: [
    { id: 'classic', order: 'time' },
    { id: '3x3', order: 'time' },
    { id: '4x4', order: 'time' },
    { id: '5x5', order: 'time' },
    { id: 'custom' },
  ],
  dailyMode: '3x3',
  parameters: { board: 'position', rows: 'choice', columns: 'choice', shuffle: 'choice' },
  looks: [{ id: 'classic', card: taquinCard, help: taquinHelp }],
  async load(services) {
    const [{ TaquinScene }, { pickSize }] = await Promise.all([
      import(/* webpackChunkName: "taquin" */ './scenes/taquin/TaquinScene'),
      import(/* webpackChunkName: "taquin" */ './ui/taquin/pickSize'),
    ]);
    return { scene: new TaquinScene(services), setUp: (mode) => (mode === 'custom' ? pickSize : undefined) };
  },
};

/** The catalogue: the one place that lists the games. */
export const GAMES: readonly GameEntry[] = [anagram, spot, trigame, maze, taquin];
