#!/usr/bin/env node
import path from 'node:path';
import { parseArgs } from 'node:util';
import { HOST, listen, parsePort } from './port.js';
import { createSite } from './site.js';

/** Fixed, because the browser keeps scores by address; unusual, because the offline cache claims that address. */
const DEFAULT_PORT = '5505';

const USAGE = `Usage: pentarcade [--port <number>]

Serves the five games to this computer only, until you press Ctrl+C.

  -p, --port <number>  The port: ${DEFAULT_PORT} unless given, or 0 for any free one
  -h, --help           Show this text`;

/** @returns {{ port: string, help?: boolean }} */
function readFlags() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULT_PORT },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (cause) {
    throw new Error(`${/** @type {Error} */ (cause).message}\n\n${USAGE}`, { cause });
  }
}

try {
  const flags = readFlags();
  if (flags.help) {
    console.log(USAGE);
  } else {
    const wanted = parsePort(flags.port, '--port');
    const port = await listen(createSite(path.resolve(import.meta.dirname, '../dist')), wanted, '--port');
    console.log(`Pentarcade is at http://${HOST}:${port}/`);
  }
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
