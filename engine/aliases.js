// What webpack resolves in place of the whole of Phaser and of localforage. `false` is an empty module.
import path from 'node:path';
import { LEFT_OUT, STAND_INS } from './leftOut.js';

/** @param {string} file */
const here = (file) => path.resolve(import.meta.dirname, file);
/** @param {string} part */
const inPhaser = (part) => here(`../node_modules/phaser/src/${part}.js`);

/** @type {Record<string, string | false>} */
export const ALIASES = {
  phaser$: here('phaser.cjs'),
  ...Object.fromEntries(LEFT_OUT.map((part) => [inPhaser(part), false])),
  ...Object.fromEntries(
    Object.entries(STAND_INS).map(([part, standIn]) => [inPhaser(part), here(`standIns/${standIn}.cjs`)]),
  ),
  // Its source, unlike its build, can do without WebSQL and a polyfill of Promise.
  localforage$: 'localforage/src/localforage.js',
  [here('../node_modules/localforage/src/drivers/websql.js')]: here('standIns/webSql.js'),
  'lie/polyfill': false,
};
