import type { SDK } from 'ysdk';
import type { Leaderboards } from '../Leaderboards';
import type { Account } from './Account';

export const yandexLeaderboards = (_sdk: SDK, account: Account): Leaderboards => ({
  signIn: () => account.signIn(),
});
