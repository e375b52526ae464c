import { definition } from '../../logic/trigame/definition';
import type { TriGame } from '../../logic/trigame/TriGame';
import { SearchClient } from '../../platform/search/SearchClient';
import type { LoadContext, LoadedGame } from '../LoadedGame';
import { search } from './search';
import { TriGameScene } from './TriGameScene';

export function load({ services, signal }: LoadContext): LoadedGame<TriGame, undefined> {
  const hints = new SearchClient(
    () => new Worker(/* webpackChunkName: "trigame-worker" */ new URL('./worker.ts', import.meta.url)),
    search,
    signal,
  );
  return {
    definition,
    contentFor: () => undefined,
    createScene: (controls) => new TriGameScene(services, controls, hints),
  };
}
