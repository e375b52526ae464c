import { Listeners } from '../../logic/helpers/Listeners';
import { formatRoute, type Route } from '../../logic/catalogue/route';
import type { Language } from '../../logic/core/languages';
import { freshId } from './freshId';

/** What is kept with an entry in the browser's history. */
interface Entry {
  /** Shared by the entry at which the player arrived and those that were added on top of it. */
  visit: string;
  depth: number;
  /** Whether it shows a game that was opened from the menu. */
  overMenu: boolean;
}

const namesGame = (hash: string): boolean => /^#\/?\w/.test(hash);

function withLanguage(hash: string, language: Language | undefined): string {
  const [path = '', query] = hash.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query?.replace(/(?<=^|&)lang=/gi, 'lang='));
  if ((parameters.get('lang') ?? undefined) === language) return hash;
  if (language) parameters.set('lang', language);
  else parameters.delete('lang');
  return [path || '#/', String(parameters)].filter(Boolean).join('?');
}

/**
 * The route in the address's hash, and the browser's Back: that closes a dialog, or else leads from a game to the menu,
 * or else leaves. Each of those has an entry in the history. One that is no longer needed stays, to be used again or
 * skipped, since a page can drop an entry only by a navigation that would race with the player's own.
 */
export class Router {
  readonly onChange = new Listeners<string>();
  readonly onBackFromDialog = new Listeners();
  /** A language that a link asked for stays in the address, so that a reload keeps it. */
  language: Language | undefined;
  private entry: Entry;
  /** The hash of what is on the screen. */
  private shown: string;
  private dialogs = 0;
  private languageChosen = false;

  constructor(private readonly page: Window) {
    this.shown = this.hash;
    this.entry = this.entryHere();
    for (const type of ['popstate', 'hashchange']) page.addEventListener(type, () => this.onNavigation());
  }

  get hash(): string {
    return this.page.location.hash;
  }

  go(route: Partial<Route>): void {
    const overMenu = route.game !== undefined && (this.entry.overMenu || !namesGame(this.shown));
    this.show(formatRoute({ ...route, language: this.language }), overMenu);
    this.onChange.tell(this.shown);
  }

  /** As if the player had typed it. */
  open(hash: string): void {
    this.show(hash, false);
    this.onChange.tell(hash);
  }

  /** Makes the address describe what is already on screen. */
  rewrite(route: Partial<Route>): void {
    this.show(
      formatRoute({ ...route, language: this.language }),
      this.entry.overMenu && route.game !== undefined,
    );
  }

  setDialogs(count: number): void {
    const hasOpened = count > this.dialogs;
    this.dialogs = count;
    if (hasOpened) this.show(this.shown, this.entry.overMenu);
  }

  /** The player has chosen one, which no earlier entry may overrule. */
  forgetLanguage(): void {
    this.language = undefined;
    this.languageChosen = true;
    this.show(withLanguage(this.shown, undefined), this.entry.overMenu);
  }

  private onNavigation(): void {
    const from = this.entry;
    const isNew = !this.page.history.state;
    const to = (this.entry = this.entryHere());
    const isOwn = to.visit === from.visit;
    if (isOwn && to.depth < from.depth) this.goBack(from.overMenu);
    else if (this.hash !== this.shown) {
      const overruled = isOwn ? to.depth !== from.depth : !isNew && this.languageChosen;
      this.dialogs = 0;
      this.show(overruled ? withLanguage(this.hash, this.language) : this.hash, to.overMenu);
      this.onChange.tell(this.shown);
    }
  }

  private goBack(overMenu: boolean): void {
    if (this.dialogs > 0) {
      this.dialogs--;
      this.show(this.shown, overMenu);
      this.onBackFromDialog.tell();
    } else if (overMenu) this.go({});
    else {
      // One at a time, so that Forward finds each up to date.
      this.show(this.shown, false);
      this.page.history.back();
    }
  }

  private entryHere(): Entry {
    const state = this.page.history.state as Entry | null;
    if (state?.visit) return state;
    const entry = { visit: freshId(), depth: 0, overMenu: false };
    this.write('replaceState', entry, this.hash);
    return entry;
  }

  private show(hash: string, overMenu: boolean): void {
    const { page, entry } = this;
    // A frame shares its host's history, where Back should leave the host's page.
    const adds = page.top === page && entry.depth < Number(overMenu) + this.dialogs;
    const next = { ...entry, overMenu, depth: entry.depth + Number(adds) };
    this.shown = hash;
    if (this.write(adds ? 'pushState' : 'replaceState', next, hash)) this.entry = next;
  }

  private write(method: 'pushState' | 'replaceState', entry: Entry, hash: string): boolean {
    try {
      this.page.history[method](entry, '', hash === this.hash ? undefined : hash || '#/');
      return true;
    } catch {
      // Some sandboxes forbid it, and Safari limits its rate. Play goes on with an old address.
      return false;
    }
  }
}
