import { plainButton } from './controls';
import { el, fill } from './dom';
import type { TextCell } from './HudModel';

/** The board as a table, for screen readers. Its cells stay from move to move, so a reader keeps its place. */
export class TextCopy {
  readonly element = el('div.unseen');
  private cells: TextCell[] = [];
  private nodes: HTMLElement[] = [];
  private form = '';

  show(caption: string, rows: TextCell[][]): void {
    const form = JSON.stringify([caption, rows.map((row) => row.map(({ run }) => Boolean(run)))]);
    if (form !== this.form) this.build(caption, rows);
    this.form = form;
    this.cells = rows.flat();
    this.nodes.forEach((node, index) => {
      const label = this.cells[index]?.label ?? '';
      if (node.textContent !== label) node.textContent = label;
    });
  }

  private build(caption: string, rows: TextCell[][]): void {
    this.nodes = [];
    const cell = ({ run }: TextCell): HTMLElement => {
      const index = this.nodes.length;
      const node = run ? plainButton('cell', () => this.cells[index]?.run?.()) : el('span');
      // Out of the Tab key's way: a keyboard plays with the arrows.
      if (run) node.tabIndex = -1;
      this.nodes.push(node);
      return el('td', {}, node);
    };
    const lines = rows.map((row) => el('tr', {}, ...row.map(cell)));
    fill(this.element, rows.length > 0 && el('table', {}, el('caption', {}, caption), ...lines));
  }
}
