import { expect } from 'chai';
import { Viewport } from '../../../../src/logic/maze/editor/Viewport';

describe('the editor’s view of a large maze', () => {
  let view;
  beforeEach(() => (view = new Viewport()).fit({ width: 370, height: 400 }, { width: 61, height: 61 }));

  it('shows it whole and centred at first', () => {
    expect([view.cell, view.origin, view.isZoomed]).to.eql([6, { x: 2, y: 17 }, false]);
  });

  it('closes in on a cell at a finger’s size, and never shows what lies beyond the maze', () => {
    view.closeInOn({ x: 30, y: 60 });
    expect(view.cell).to.equal(44);
    expect(view.cellAt({ x: 185, y: 399 })).to.eql({ x: 30, y: 60 });
    view.panBy({ x: 9999, y: 9999 });
    expect(view.origin).to.eql({ x: 0, y: 0 });
    view.showWhole();
    expect(view.cell).to.equal(6);
  });

  it('keeps the cell under a pinch where it is', () => {
    const centre = { x: 101, y: 302 };
    const before = view.cellAt(centre);
    view.zoomBy(5, centre);
    expect([view.cell, view.cellAt(centre)]).to.eql([30, before]);
  });

  it('follows the cursor', () => {
    view.closeInOn({ x: 0, y: 0 });
    view.reveal({ x: 20, y: 1 });
    expect(view.cellAt({ x: 369, y: 0 })).to.eql({ x: 21, y: 0 });
  });

  it('takes a wobble past a cell’s edge for no step', () => {
    view.closeInOn({ x: 0, y: 0 });
    expect([50, 60].map((x) => view.cellAt({ x, y: 5 }, { x: 0, y: 0 }).x)).to.eql([0, 1]);
  });
});
