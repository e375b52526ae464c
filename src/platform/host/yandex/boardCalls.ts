// What sending to a leaderboard and reading one have in common.
import { atMost } from '../../time/atMost';
import type { Account } from './Account';

const PATIENCE = 8000;

export type Answer<Value> = { value: Value } | { fault: 'missing' | 'notPresent' | 'failed' };

interface SdkError {
  code?: unknown;
  httpStatus?: unknown;
  message?: unknown;
}

function faultOf(error: SdkError | undefined): Answer<never> {
  if (error?.code === 'LEADERBOARD_PLAYER_NOT_PRESENT') return { fault: 'notPresent' };
  // Yandex documents "a 404 error", but not its shape.
  const isMissing = /\b404\b/.test([error?.httpStatus, error?.code, error?.message].join());
  return { fault: isMissing ? 'missing' : 'failed' };
}

/** Resolves in good time, whether the call answers, throws or hangs. */
export async function ask<Value>(call: () => Promise<Value>): Promise<Answer<Value>> {
  const answering = Promise.resolve()
    .then(call)
    .then((value) => ({ value }), faultOf);
  return (await atMost(PATIENCE, answering)) ?? { fault: 'failed' };
}

/** Undefined for a guest, and for a player of whom Yandex will not tell. */
export async function signedInId(account: Account): Promise<string | undefined> {
  const answer = await ask(async () => {
    const player = await account.player();
    return player.isAuthorized() ? player.getUniqueID() : undefined;
  });
  return 'value' in answer ? answer.value : undefined;
}
