// The browser tests' harness, which has no types of its own, as far as the tools use it.
import type { BrowserContext, Page } from 'playwright-core';
import type { Words } from '../../../src/logic/anagram/Words';
import type { Area } from '../../../src/logic/geometry/Area';
import type { Direction, Point } from '../../../src/logic/geometry/direction';

export const GAME_IDS = ['taquin', 'trigame', 'maze', 'spot', 'anagram'] as const;
export type GameId = (typeof GAME_IDS)[number];

export interface Snapshot {
  screen: string;
  game?: string;
  seed?: string;
  score?: number;
  par?: number;
  outcome?: string;
  board?: string[];
  areas?: Area[];
}

export interface Player {
  page: Page;
  faults: string[];
  open(route: string, screen: string): Promise<Snapshot>;
  reload(screen: string): Promise<Snapshot>;
  store(records: object): Promise<void>;
  snapshot(): Promise<Snapshot>;
  sees(screen: string): Promise<Snapshot>;
  until(isReady: (now: Snapshot) => unknown, milliseconds?: number): Promise<Snapshot>;
  key(key: string): Promise<void>;
  tap(point: Point): Promise<void>;
  fingers(...paths: Point[][]): Promise<void>;
}

export interface Host {
  address: string;
  sent: { name: string; bytes: number }[];
  close(): void;
}

export interface Holdings {
  counts: Record<'domListeners' | 'phaserListeners' | 'appListeners' | 'textures' | 'sounds', number>;
  heapBytes: number;
}

interface Harness {
  Player: new (page: Page, address: string, touch: boolean) => Player;
  PHONE: object;
  serve(folder: string): Promise<Host>;
  SPY_ON_PHASER: string;
  STILL_BOARDS: Record<GameId, { route: string; key: string }>;
  spyOnCounts: (context: BrowserContext) => Promise<void>;
  idleFrames(player: Player): Promise<number>;
  warmUp(player: Player): Promise<void>;
  enterAndLeave(player: Player, entries: number): Promise<void>;
  holdings(player: Player): Promise<Holdings>;
  changedPlaces(player: { page: { screenshot(): Promise<Buffer> } }, areas: Area[]): Promise<Point[]>;
  slidesFor(tiles: number[], columns: number): { direction: Direction }[];
  tilesOf(now: Snapshot): number[];
  words(): Words;
}

const FILES = ['Player', 'server', 'spies', 'counts', 'spotByEye', 'games'];
const load = (name: string): Promise<object> =>
  import(new URL(`../../../test/browser/support/${name}.ts`, import.meta.url).href) as Promise<object>;

export const harness = Object.assign({}, ...(await Promise.all(FILES.map(load)))) as Harness;
