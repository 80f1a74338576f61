// What a page asks again by itself. Nobody is waiting for it, so a busy server may put it off.
export const REREAD = { "Secondkey-Reread": "1" };

const TICK_MS = 5000;

let restUntil = 0;

// A server with a crowd of consoles asks each to let its timer pass for a while. Changes still come by the socket.
export const endOfRest = (seconds) => performance.now() + Number(seconds) * 1000;

export function heedRest(seconds) {
  restUntil = endOfRest(seconds);
}

export function everyTick(callback) {
  setInterval(() => callback({ isResting: performance.now() < restUntil }), TICK_MS);
}
