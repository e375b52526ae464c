import { expect } from 'chai';
import { Lens } from '../../../src/logic/spot/Lens';

describe('Lens', () => {
  const zoomed = (point, factor) => {
    const lens = new Lens();
    lens.zoomAbout(point, factor);
    return lens;
  };

  it('keeps the point under the pointer still as it zooms', () => {
    expect(zoomed({ x: 600, y: 100 }, 2)).to.include({ zoom: 2, left: 300, top: 50 });
  });

  it('never leaves the picture, nor zooms past three times', () => {
    const lens = zoomed({ x: 0, y: 0 }, 99);
    lens.pan({ x: 5000, y: -5000 });
    expect([lens.zoom, Math.round(lens.left), lens.top]).to.eql([3, 600, 0]);
    lens.reset();
    expect(lens).to.include({ zoom: 1, left: 0, top: 0 });
  });

  it('pans only as far as brings a point into view', () => {
    const lens = zoomed({ x: 0, y: 0 }, 2);
    lens.reveal({ x: 500, y: 100 }, 40);
    expect(lens).to.include({ left: 90, top: 0 });
  });
});
