import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import sharp from 'sharp';
import webpack from 'webpack';
import { siteAddress } from '../../tools/build/siteAddress.js';
import { webBuild } from '../../tools/build/web.js';
import { configure } from '../../webpack.config.js';

describe('SITE_URL', () => {
  it('means the same however it is typed', () => {
    for (const folder of ['', '/games/Arcade'])
      for (const start of ['https://example.org', 'example.org', ' HTTPS://Example.org:443'])
        for (const end of ['', '/', '//', '/index.html', '/#/maze', '/index.html?from=x#/', '/ \n'])
          expect(siteAddress(start + folder + end).href).to.equal(`https://example.org${folder}/`);
  });

  it('keeps plain http, a port and a page’s own name', () => {
    for (const address of ['http://localhost:8080/a/', 'https://example.org/arcade.html'])
      expect(siteAddress(address).href).to.equal(address);
    expect(siteAddress('example.org:8443/a').href).to.equal('https://example.org:8443/a/');
  });

  it('may be unset or blank', () => {
    expect([undefined, '', ' '].map(siteAddress)).to.eql([undefined, undefined, undefined]);
  });

  it('is refused with the cause', () => {
    for (const text of ['/arcade/', './dist', 'arcade', 'https://', 'https//example.org', 'my site.org'])
      expect(() => siteAddress(text)).to.throw(`SITE_URL is "${text}", which names no host`);
    for (const text of ['ftp://example.org', 'htps://example.org', 'file:///dist'])
      expect(() => siteAddress(text)).to.throw('neither https nor http');
    expect(() => siteAddress('https://me:secret@example.org')).to.throw(/^(?!.*secret).*password/);
  });

  it('stops the build with that one line', () => {
    const { status, stderr } = spawnSync(
      process.execPath,
      ['node_modules/.bin/webpack', '--mode=production'],
      {
        env: { ...process.env, SITE_URL: '/arcade' },
      },
    );
    expect(status).to.equal(1);
    expect(String(stderr)).to.match(/^SITE_URL is "\/arcade", .*\n$/);
  });
});

describe('the built page', () => {
  /** The real page and plugins, round one nested style sheet in place of the game. */
  function build(target): Promise<Record<string, Buffer>> {
    const config = configure('production', target);
    const entry = './src/ui/offer/offer.css';
    const compiler = webpack({ ...config, mode: 'production', entry, optimization: { minimizer: [] } });
    return new Promise((resolve, reject) => {
      compiler.hooks.shouldEmit.tap('test', (compilation) => {
        if (compilation.errors.length > 0) reject(compilation.errors[0]);
        resolve(
          Object.fromEntries(compilation.getAssets().map(({ name, source }) => [name, source.buffer()])),
        );
        return false;
      });
      compiler.run((error) => error && reject(error));
    });
  }
  const named = (files, pattern) => String(Object.entries(files).find(([name]) => pattern.test(name))[1]);
  const tagsOf = (files) =>
    Object.fromEntries(
      [...String(files['index.html']).matchAll(/"((?:og|twitter):[\w:]+)" content="(.*?)"/g)].map((tag) =>
        tag.slice(1),
      ),
    );

  it('names its picture by the site’s address, and keeps it out of the players’ cache', async () => {
    const files = await build(await webBuild('production', siteAddress('https://octocat.github.io/a&b')));
    const { width, height } = await sharp(files['preview.jpg']).metadata();
    expect(tagsOf(files)).to.include({
      'og:title': 'Pentarcade',
      'og:url': 'https://octocat.github.io/a&amp;b/',
      'og:image': 'https://octocat.github.io/a&amp;b/preview.jpg',
      'og:image:width': String(width),
      'og:image:height': String(height),
      'twitter:card': 'summary_large_image',
    });
    expect(String(files['service-worker.js'])).to.contain('icon-192.png').and.not.contain('preview.jpg');
  });

  it('has no address and no picture without one', async () => {
    const files = await build(await webBuild('production'));
    expect(tagsOf(files)).to.have.keys('og:type', 'og:title', 'og:description', 'twitter:card');
    expect(String(files['index.html'])).to.not.match(/https?:/);
    expect(files).to.not.have.property('preview.jpg');
  });

  it('checks the browser and has no nested styles in a package too, whatever its minimizers', async () => {
    const files = await build({ entries: [], plugins: [], portal: 'poki' });
    expect(String(files['index.html'])).to.contain('ifSupported=');
    expect(named(files, /^main.*js$/)).to.match(
      /^\/\/# allFunctionsCalledOnLoad\n\(self\.ifSupported.*endOfFile=1;$/s,
    );
    expect(fs.readFileSync('src/ui/offer/offer.css', 'utf8')).to.match(/^ {2}\.label {/m);
    expect(named(files, /css$/)).to.contain('.offer-room .label{display:none}');
    expect(files).to.not.have.property('preview.jpg');
  });
});
