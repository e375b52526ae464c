// A route as one parameter of a portal's link. Portals differ in how often they escape and unescape a parameter, so it
// has only characters that need neither: `#/game?race=x` travels as `game.3frace.3dx`.

export const packRoute = (hash: string): string =>
  hash.replace(/^#\//, '').replace(/[^\w-]/g, (sign) => `.${sign.charCodeAt(0).toString(16)}`);

/** Whatever is wrong with the route is for its parser to say. */
export const unpackRoute = (packed: string): string =>
  `#/${packed.replace(/\.([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))}`;
