import { Listeners } from '../../logic/helpers/Listeners';
import { formatRoute, type Route } from '../../logic/catalogue/route';
import type { Language } from '../../logic/core/languages';

const PUSHED = 'pushed';

/** The route in the address's hash. */
export class Router {
  readonly onChange = new Listeners<string>();
  /** A language that a link asked for stays in the address, so that a reload keeps it. */
  language: Language | undefined;

  constructor() {
    addEventListener('hashchange', () => this.onChange.tell(location.hash));
  }

  get hash(): string {
    return location.hash;
  }

  go(route: Partial<Route>): void {
    // A frame shares its host's history, where Back should leave the host's page.
    // Elsewhere Back leads from a game to the menu, and never into a game that was quit. One entry serves every game.
    const leavesMenu = window.top === window && !/^#\/\w/.test(location.hash) && history.state !== PUSHED;
    this.onChange.tell(this.write(route, leavesMenu ? 'pushState' : 'replaceState'));
  }

  /** Makes the address describe what is already on screen. */
  rewrite(route: Partial<Route>): void {
    this.write(route, 'replaceState');
  }

  forgetLanguage(): void {
    this.language = undefined;
    const [path = '', query] = location.hash.split('?');
    const parameters = new URLSearchParams(query);
    if (!parameters.has('lang')) return;
    parameters.delete('lang');
    this.setHash([path, String(parameters)].filter(Boolean).join('?'), 'replaceState');
  }

  private write(route: Partial<Route>, method: 'pushState' | 'replaceState'): string {
    const hash = formatRoute({ ...route, language: this.language });
    this.setHash(hash, method);
    return hash;
  }

  private setHash(hash: string, method: 'pushState' | 'replaceState'): void {
    try {
      if (hash !== location.hash) history[method](method === 'pushState' ? PUSHED : history.state, '', hash);
    } catch {
      // Some sandboxes forbid it, and Safari limits its rate. Play goes on with an old address.
    }
  }
}
