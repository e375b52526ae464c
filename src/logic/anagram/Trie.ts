import { at } from '../helpers/at';

const ROOT = 0;
const A = 'A'.charCodeAt(0);

/**
 * Words in capitals, each with a small number as its mark; 0 marks what is no word.
 * Nodes lie in typed arrays in depth-first order, so a node's first child follows it
 * and each child's subtree ends where its next sibling begins.
 */
export class Trie {
  private readonly letters: Uint8Array;
  private readonly marks: Uint8Array;
  private readonly subtreeSizes: Uint32Array;
  /** The nodes from the root to the end of the word added last. */
  private readonly path = [ROOT];

  /** `capacity` is the number of letters that `add` will be given in all. */
  constructor(capacity: number) {
    this.letters = new Uint8Array(capacity + 1);
    this.marks = new Uint8Array(capacity + 1);
    this.subtreeSizes = new Uint32Array(capacity + 1);
    this.subtreeSizes[ROOT] = 1;
  }

  get lastWord(): string {
    return String.fromCharCode(...this.path.slice(1).map((node) => at(this.letters, node)));
  }

  /** Adds the next word in alphabetical order: the last one without `dropped` letters, then `ending`. */
  add(dropped: number, ending: string, mark: number): void {
    const { path, letters, subtreeSizes } = this;
    let next = at(subtreeSizes, ROOT);
    for (let count = 0; count < dropped; count++) path.pop();
    for (let index = 0; index < ending.length; index++) {
      letters[next] = ending.charCodeAt(index);
      path.push(next++);
    }
    this.marks[next - 1] = mark;
    for (const node of path) subtreeSizes[node] = next - node;
  }

  markOf(word: string): number {
    let node = ROOT;
    for (let index = 0; index < word.length; index++) {
      const end = this.endOf(node);
      node++;
      while (node < end && this.letters[node] !== word.charCodeAt(index)) node = this.endOf(node);
      if (node === end) return 0;
    }
    return at(this.marks, node);
  }

  /** Visits, in alphabetical order, each word that can be made with every letter used at most once. */
  eachWordFrom(letters: string, visit: (word: string, mark: number) => void): void {
    const unused = new Uint8Array(26);
    for (const letter of letters) {
      const index = letter.charCodeAt(0) - A;
      unused[index] = at(unused, index) + 1;
    }
    const descend = (parent: number, prefix: string): void => {
      const mark = at(this.marks, parent);
      if (mark) visit(prefix, mark);
      for (let node = parent + 1; node < this.endOf(parent); node = this.endOf(node)) {
        const index = at(this.letters, node) - A;
        const count = at(unused, index);
        if (count === 0) continue;
        unused[index] = count - 1;
        descend(node, prefix + String.fromCharCode(A + index));
        unused[index] = count;
      }
    };
    descend(ROOT, '');
  }

  private endOf(node: number): number {
    return node + at(this.subtreeSizes, node);
  }
}
