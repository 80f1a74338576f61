import { setBehind } from "./link.js";

const SILENCE_MS = 12000; // The server speaks every five seconds.
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

// Reconnects after any close, clean or not, and after a silence that means the socket has stalled.
export function keepConnected(path, { onChange, onBehind, onState, hearsRoutine = true }) {
  let pause = FIRST_PAUSE_MS;

  function connect() {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    let watchdog;

    function giveUp() {
      clearTimeout(watchdog);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      setBehind(false);
      onState(false);
      setTimeout(connect, pause * (1 + Math.random() / 2));
      pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
    }

    function watch() {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, SILENCE_MS);
    }

    socket.onopen = () => {
      if (!hearsRoutine) socket.send("no routine");
      pause = FIRST_PAUSE_MS;
      watch();
      onState(true);
    };
    socket.onmessage = ({ data }) => {
      watch();
      const { type } = JSON.parse(data);
      if (type === "heartbeat") return;
      setBehind(type === "behind");
      if (type === "behind") onBehind();
      else onChange();
    };
    socket.onclose = giveUp;
    watch();
  }

  connect();
}
