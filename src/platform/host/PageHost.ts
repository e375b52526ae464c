import { Listeners } from '../../logic/Listeners';
import type { Host, HostNews, Wishes } from './Host';

const ENVELOPE = { protocol: 'pentarcade', version: 1 };

function wishIn(message: unknown): Wishes | undefined {
  const { protocol, version, type, muted } = Object(message) as Record<string, unknown>;
  if (protocol !== ENVELOPE.protocol || version !== ENVELOPE.version) return undefined;
  if (type === 'pause' || type === 'resume') return { paused: type === 'pause' };
  return type === 'mute' && typeof muted === 'boolean' ? { muted } : undefined;
}

/** A plain page. In a frame, it speaks the protocol of docs/embedding.md with its parent. */
export class PageHost implements Host {
  readonly wishes: Wishes = {};
  readonly onWish = new Listeners<Wishes>();
  private readonly parent: Window | undefined;

  constructor(page: Window) {
    this.parent = page.parent === page ? undefined : page.parent;
    page.addEventListener('message', ({ source, data }) => {
      const wish = source === this.parent && wishIn(data);
      if (!wish) return;
      Object.assign(this.wishes, wish);
      this.onWish.tell(wish);
    });
  }

  tell(news: HostNews): void {
    // Any site may frame the game, and the news holds nothing private.
    this.parent?.postMessage({ ...ENVELOPE, ...news }, '*');
  }
}
