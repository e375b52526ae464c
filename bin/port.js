/** Loopback: nobody else on the network can reach the game. */
export const HOST = '127.0.0.1';

/**
 * @param {string} text
 * @param {string} setting Where the text came from, for the message.
 * @returns {number}
 */
export function parsePort(text, setting) {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`${setting} must be a whole number from 0 to 65535, not "${text}".`);
}

/**
 * @param {import('node:net').Server} server
 * @param {number} port
 * @param {string} setting How to choose another port, for the message.
 * @returns {Promise<number>} The port in use, which the system chooses when asked for 0.
 */
export function listen(server, port, setting) {
  return new Promise((resolve, reject) => {
    server.once('error', (/** @type {NodeJS.ErrnoException} */ error) => {
      const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${error.code})`;
      reject(new Error(`Port ${port} ${cause}. Choose another with ${setting}.`));
    });
    server.listen(port, HOST, () =>
      resolve(/** @type {import('node:net').AddressInfo} */ (server.address()).port),
    );
  });
}
