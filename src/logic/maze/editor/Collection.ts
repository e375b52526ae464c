import { mergeDesigns, type Designs } from '../../records/designs';

/** No more can be begun. A backup or another tab may bring more, since a merge drops none. */
export const MOST_MAZES = 50;

export interface OwnMaze {
  id: string;
  name: string;
  text: string;
}

/** What a collection needs of the world outside. */
export interface DesignStore {
  read(): Promise<Designs>;
  /** Merges these into the stored record. */
  keep(changes: Designs): void;
  freshId(): string;
  now(): number;
}

/**
 * The player's own mazes. The first change to a maze from elsewhere deletes that version and goes on under a new id.
 * So where two tabs or devices have changed the same maze, a merge keeps both results, whatever their clocks say.
 */
export class Collection {
  private designs: Designs = {};
  private readonly begunHere = new Set<string>();

  constructor(private readonly store: DesignStore) {}

  /** The last changed first. */
  get mazes(): OwnMaze[] {
    return Object.entries(this.designs)
      .sort(([, one], [, other]) => other.changedAt - one.changedAt)
      .flatMap(([id, { name = '', text }]) => (text === undefined ? [] : { id, name, text }));
  }

  get isFull(): boolean {
    return this.mazes.length >= MOST_MAZES;
  }

  /** A numbered name that no maze has. */
  freeName(numbered: (number: number) => string): string {
    const names = this.mazes.map(({ name }) => name);
    let number = names.length + 1;
    while (names.includes(numbered(number))) number++;
    return numbered(number);
  }

  /** Takes in what is stored. */
  async refresh(): Promise<void> {
    this.learn(await this.store.read());
  }

  /** The one text that release 1 remembered. With a fixed id and no age, it comes once, and can be deleted for good. */
  adoptDraft(text: string | undefined): void {
    if (text?.trim()) this.learn({ draft: { changedAt: 0, name: '', text } });
  }

  /** Returns the maze with the id that it is now kept under. */
  keep({ id, name, text }: OwnMaze): OwnMaze {
    const isOwn = this.begunHere.has(id);
    const kept = { id: isOwn ? id : this.store.freshId(), name, text };
    // Never before another, so that it is first in the list even if the clock has been put back.
    const times = Object.values(this.designs).map(({ changedAt }) => changedAt + 1);
    const changedAt = times.reduce((one, other) => Math.max(one, other), this.store.now());
    this.begunHere.add(kept.id);
    this.write({ ...(!isOwn && this.deletionOf(id)), [kept.id]: { changedAt, name, text } });
    return kept;
  }

  remove(id: string): void {
    this.write(this.deletionOf(id));
  }

  private learn(designs: Designs): void {
    this.designs = mergeDesigns(this.designs, designs);
  }

  private deletionOf(id: string): Designs {
    const design = this.designs[id];
    return design ? { [id]: { changedAt: design.changedAt } } : {};
  }

  private write(changes: Designs): void {
    this.learn(changes);
    this.store.keep(changes);
  }
}
