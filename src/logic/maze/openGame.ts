import { CoinChase } from './CoinChase';
import { LevelChase } from './LevelChase';
import { Rush } from './rush/Rush';
import type { CoinChaseState } from './state';

/** The rules that a state belongs to. */
export const openGame = (state: CoinChaseState): CoinChase =>
  state.journey ? new LevelChase(state, state.journey) : new (state.rush ? Rush : CoinChase)(state);
