// Shows whether the page is up to date: Live, Delayed or Offline.
import { byId } from "./elements.js";

// The server handles a request with this header in a separate, small thread pool.
export const REFRESH_HEADER = { "Secondkey-Refresh": "1" };
export const REFRESH_INTERVAL_MS = 5000;

const DELAYED_AFTER_MS = 3000;

const connection = { socketIsUp: true, refreshWorks: true, isDelayed: false };
let delayTimer;

function update(changes) {
  const { socketIsUp, refreshWorks, isDelayed } = Object.assign(connection, changes);
  const state = !(socketIsUp && refreshWorks) ? "Offline" : isDelayed ? "Delayed" : "Live";
  byId("link").textContent = state;
  byId("link").className = `connection ${state.toLowerCase()}`;
  byId("stale").hidden = state !== "Offline";
  byId("delayed").hidden = state !== "Delayed";
}

export const setSocketUp = (socketIsUp) => update({ socketIsUp });

export function refreshStarted() {
  clearTimeout(delayTimer);
  delayTimer = setTimeout(update, DELAYED_AFTER_MS, { isDelayed: true });
}

export function refreshEnded(refreshWorks) {
  clearTimeout(delayTimer);
  update({ refreshWorks, isDelayed: false });
}
