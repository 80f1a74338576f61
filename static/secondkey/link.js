// Says how far the page can be trusted to be current.
const byId = (id) => document.getElementById(id);

let isBehind = false;

// The server is holding back a change, or has now told of it. The page says so until it has read again.
export function setBehind(value) {
  isBehind = value;
}

export function drawLink(isUp) {
  const state = !isUp ? "Offline" : isBehind ? "Delayed" : "Live";
  byId("link").textContent = state;
  byId("link").classList.toggle("down", state === "Offline");
  byId("link").classList.toggle("behind", state === "Delayed");
  byId("stale").hidden = state !== "Offline";
  byId("behind").hidden = state !== "Delayed";
}
