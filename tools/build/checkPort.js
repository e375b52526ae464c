// Runs before `npm start`, where the dev server would answer a bad or busy PORT with a stack trace.
import net from 'node:net';
import { listen, parsePort } from '../../bin/port.js';

try {
  if (process.env.PORT) {
    const probe = net.createServer();
    await listen(probe, parsePort(process.env.PORT, 'PORT'), 'PORT');
    probe.close();
  }
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
