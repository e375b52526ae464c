import type { SDK } from 'ysdk';
import { boardOf, numberOf } from '../../../logic/leaderboards/boards';
import { Clock } from '../../time/Clock';
import type { Leaderboards } from '../Leaderboards';
import type { Account } from './Account';
import { signedInId } from './boardCalls';
import { BoardReader } from './BoardReader';
import { ScoreSender } from './ScoreSender';

export function yandexLeaderboards(sdk: SDK, account: Account, clock = new Clock()): Leaderboards {
  const reader = new BoardReader(sdk, account, clock);
  const sender = new ScoreSender(sdk, account, clock, (board) => reader.forget(board));
  return {
    async send(game, mode, best) {
      const board = boardOf(game, mode);
      if (board && best) await sender.send(board, numberOf(board, best));
    },
    async read(game, mode) {
      const board = boardOf(game, mode);
      return board ? reader.read(board) : 'missing';
    },
    signIn: () =>
      account.signIn().then(
        async () => (await signedInId(account)) !== undefined,
        () => false,
      ),
  };
}
