import { Listeners } from '../../logic/helpers/Listeners';
import type { Host, HostNews, HostState } from './Host';

const ENVELOPE = { protocol: 'pentarcade', version: 1 };

function changeIn(message: unknown): HostState | undefined {
  const { protocol, version, type, muted } = Object(message) as Record<string, unknown>;
  if (protocol !== ENVELOPE.protocol || version !== ENVELOPE.version) return undefined;
  if (type === 'pause' || type === 'resume') return { paused: type === 'pause' };
  return type === 'mute' && typeof muted === 'boolean' ? { muted } : undefined;
}

/** A plain page. In a frame, it speaks the protocol of docs/embedding.md with its parent. */
export class PageHost implements Host {
  readonly state: HostState = {};
  readonly onChange = new Listeners<HostState>();
  private readonly parent: Window | undefined;

  /** `address` is what links are made from, where the game has one of its own. */
  constructor(page: Window, address?: string) {
    if (address) this.state.linkTo = (hash) => Promise.resolve(address + hash);
    this.parent = page.parent === page ? undefined : page.parent;
    page.addEventListener('message', ({ source, data }) => {
      const changed = source === this.parent && changeIn(data);
      if (!changed) return;
      Object.assign(this.state, changed);
      this.onChange.tell(changed);
    });
  }

  tell(news: HostNews): void {
    // Any site may frame the game, and the news holds nothing private.
    this.parent?.postMessage({ ...ENVELOPE, ...news }, '*');
  }
}
